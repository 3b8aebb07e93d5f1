@import org.pathmark.report.Words
@param org.pathmark.course.group.GroupChoices.Joining joining
!{var rules = joining.host().work().courseAssignment().rules();}
<ul>
    <li>Every member can read every member's uploads, files and comments on this assignment, earlier ones too.</li>
    <li>You share one grade, which may be lower than your own now. ${org.pathmark.course.grade.GradeExplanation.rule(rules.counting())}.</li>
    @if(rules.attempts() != null)
        <li>You share ${Words.count(rules.attempts(), "attempt")}, and together have used ${joining.host().attemptsUsed() + joining.joiner().attemptsUsed()}.</li>
    @endif
    @if(rules.attemptsPerDay() != null)
        <li>You share ${Words.count(rules.attemptsPerDay(), "attempt")} a day.</li>
    @endif
    @if(rules.due() != null && rules.close() != null && rules.close().isAfter(rules.due()) && rules.penaltyPercent() > 0)
        <li>A late upload by any member spends each member's late days.</li>
    @endif
    @if(rules.groupSize() > 2)
        <li>The group may grow to ${rules.groupSize()}. A newcomer needs the consent of all who are members at that time.</li>
    @endif
    <li><strong>Once any member has sent anything, before joining or after, you cannot leave.</strong> Only an instructor can part you then.</li>
</ul>
