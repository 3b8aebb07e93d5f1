@import org.pathmark.course.Show
@import org.pathmark.report.Words
@param org.pathmark.course.people.Membership member
@param org.pathmark.course.submission.FileList.Copy copy
@param java.util.List<org.pathmark.course.people.Person> team
!{var late = copy.lateness();}
<span class="muted name">
    Sent ${member.time(copy.attachment().at())}@if(copy.isRenamed()) as ${copy.sentAs()}@endif
    @for(var person : team)
        @if(team.size() > 1 && person.id() == copy.attachment().author())by @template.people.name(person = person)@endif
    @endfor
</span>
@if(late.closedOut())
    <span class="tag bad">after closing</span>
@elseif(late.isLate())
    <span class="tag warn">${Words.count(late.daysLate(), "day")} late@if(late.penaltyPercent().signum() > 0), −${Show.points(late.penaltyPercent())}%@endif</span>
@endif
