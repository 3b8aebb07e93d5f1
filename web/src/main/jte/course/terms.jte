@import org.pathmark.report.Words
@import org.pathmark.course.Show
@param org.pathmark.course.people.Membership member
@param org.pathmark.course.grade.StudentAssignment work
@param java.util.List<org.pathmark.course.people.Person> team
!{var rules = work.courseAssignment().rules();}
!{var deadline = work.deadline();}
<dl class="facts">
    <dt>Due</dt>
    <dd>${deadline.due() == null ? "There is no deadline" : member.time(deadline.due())}</dd>
    @if(deadline.due() != null && !deadline.due().equals(deadline.close()))
        <dt>Late work</dt>
        <dd>
            Taken until ${member.time(deadline.close())}@if(rules.penaltyPercent() == 0), with no penalty@else, less ${Show.points(rules.penaltyPercent())}% for each day begun@if(member.settings().lateDays() > 0) that no late day covers@if(rules.mostLateDays() != null). At most ${Words.count(rules.mostLateDays(), "late day")} can be used here@endif@endif@endif
        </dd>
    @endif
    <dt>Counting</dt>
    <dd>${org.pathmark.course.grade.GradeExplanation.rule(rules.counting())}</dd>
    !{boolean forms = rules.groupSize() > 1 && !member.isStaff();}
    @if(team.size() > 1 || forms)
        <dt>Group</dt>
        <dd>
            @if(team.size() > 1)@template.people.names(people = team)@else You work alone.@endif
            @if(forms)<a href="${work.courseAssignment().path()}/group">${team.size() > 1 ? "Your group" : "Form a group of up to " + rules.groupSize()}</a>@endif
        </dd>
    @endif
</dl>
