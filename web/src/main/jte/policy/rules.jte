@import org.pathmark.db.Rules
@import org.pathmark.course.Show
@param org.pathmark.web.policy.RulesRoutes.View page
!{var member = page.member();}
!{var rules = page.courseAssignment().rules();}
@template.course.heading(member = member, courseAssignment = page.courseAssignment(), tab = "/rules")
<form class="card" method="post" action="${page.courseAssignment().path()}/rules" hx-boost="true">
    @template.page.was(shown = java.util.List.of(rules, member.zone()))
    <fieldset disabled="${!member.isInstructor()}">
        <h2>Times <span class="muted">in ${member.zone().getId()}</span></h2>
        <div class="fields">
            <label>Release <input type="datetime-local" name="release" value="${member.field(rules.release())}"><small>Empty: it is out now</small></label>
            <label>Due <input type="datetime-local" name="due" value="${member.field(rules.due())}"><small>Empty: no deadline</small></label>
            <label>Closing <input type="datetime-local" name="close" value="${member.field(rules.close())}"><small>Empty: no late work is taken</small></label>
        </div>
        @if(page.courseAssignment().staysPartial())
            @template.policy.partial()
        @endif
        <h2>Late work, until closing</h2>
        <div class="fields">
            <label>Penalty for each day, in percent <input type="number" name="penalty" value="${Show.points(rules.penaltyPercent())}" min="0" max="100" step="0.01" required><small>100 allows late days only</small></label>
            <label>Most late days to use here <input type="number" name="lateDays" value="${Show.points(rules.mostLateDays())}" min="0" max="365"><small>Empty: any of the course's ${member.settings().lateDays()}</small></label>
        </div>
        <h2>Attempts</h2>
        <div class="fields">
            <label>In all <input type="number" name="attempts" value="${Show.points(rules.attempts())}" min="1" max="10000"><small>Empty: no limit</small></label>
            <label>Each day <input type="number" name="attemptsPerDay" value="${Show.points(rules.attemptsPerDay())}" min="1" max="10000"><small>Empty: no limit</small></label>
        </div>
        @for(var counting : Rules.Counting.values())
            <label class="check"><input type="radio" name="counting" value="${counting.name()}" checked="${counting == rules.counting()}"> ${org.pathmark.course.grade.GradeExplanation.rule(counting)}</label>
        @endfor
        <h2>Groups</h2>
        <div class="fields">
            <label>Largest that students may form <input type="number" name="groupSize" value="${rules.groupSize()}" min="1" max="50" required><small>1: only you make groups. Lowering it ends no group</small></label>
        </div>
        <p><button>Save the rules</button></p>
    </fieldset>
</form>
<form class="card" method="post" action="${page.courseAssignment().path()}/hidden" hx-boost="true">
    <h2>Hidden cases</h2>
    @if(page.stillHidden())
        <p>Students cannot see them. ${page.last().close() == null ? "With no deadline, they stay hidden until you release them." : "They are revealed after " + member.time(page.last().close()) + ", when the last student's time is up. Each student sees their full score once their own time is up."}</p>
        <button class="quiet" name="release" value="true">Release them now</button>
    @elseif(page.courseAssignment().hiddenReleased())
        <p>Staff have released them.</p>
        <button class="quiet" name="release" value="false">Take the release back</button>
    @else
        <p>Students can see them, since nobody can submit any more.</p>
    @endif
</form>
@if(member.isInstructor())
    <form class="card" id="remove" method="post" action="${page.courseAssignment().path()}/remove" hx-boost="true">
        <h2>Published by mistake?</h2>
        <p class="muted">A removed assignment is gone from students' pages and the gradebook. All of its work is kept, and you can bring it back.</p>
        <button class="quiet">Remove the assignment</button>
    </form>
@endif
