@import org.pathmark.course.Show
@param org.pathmark.web.policy.StudentRoutes.View page
!{var member = page.member();}
!{var courseAssignment = page.grade().courseAssignment();}
!{var override = page.grade().work().override();}
!{String path = courseAssignment.path() + "/students/" + page.person().id();}
<nav aria-label="Breadcrumb"><a href="${courseAssignment.path()}/grades">${courseAssignment.title()}</a></nav>
<h1><a href="${member.path()}/people/${page.person().id()}">${page.person().name()}</a> <span class="muted">${page.person().login()}</span></h1>
@template.course.terms(member = member, work = page.grade().work(), team = page.team())
@template.course.arithmetic(member = member, grade = page.grade(), title = "Grade")
@template.marks.parts(grade = page.grade(), student = page.person().id())
@template.attachment.list(member = member, courseAssignment = courseAssignment, files = page.files(), team = page.team(), notes = page.files().notes())
@template.submission.history(title = "Uploads", member = member, grade = page.grade(), team = page.team())
@if(member.isInstructor())
    <form class="card" method="post" action="${path}/extension" hx-boost="true">
        <h2>Extension <span class="muted">in ${member.zone().getId()}</span></h2>
        @template.page.was(shown = java.util.List.of(page.extension(), member.zone()))
        @if(!page.stillHidden() && courseAssignment.hasHiddenPoints())
            <p class="notice warn">Students, this one too, may have seen the hidden cases already.</p>
        @endif
        <div class="fields">
            <label>Due <input type="datetime-local" name="due" value="${member.field(page.extension().due())}"><small>Empty: as for everyone</small></label>
            <label>Closing <input type="datetime-local" name="close" value="${member.field(page.extension().close())}"><small>Empty: it moves with the due time</small></label>
            <label>Extra attempts <input type="number" name="attempts" value="${page.extension().attempts()}" min="0" max="10000"></label>
        </div>
        <button>Save the extension</button>
    </form>
    <form class="card" method="post" action="${path}/override" hx-boost="true">
        <h2>Override</h2>
        @template.page.was(shown = org.pathmark.web.policy.StudentRoutes.overrideAsShown(page.grade()))
        <div class="fields">
            <label>Grade, out of ${Show.points(courseAssignment.maxScore())} <input name="score" inputmode="decimal" value="${override == null || override.excuses() ? "" : page.grade().text()}"></label>
            <label>Reason, which the student sees <input name="reason" maxlength="1000" required></label>
        </div>
        <button name="ruling" value="set">Set the grade</button>
        <button class="quiet" name="ruling" value="excuse">Excuse</button>
        @if(override != null)
            <button class="quiet" name="ruling" value="none">Take it back</button>
        @endif
        <p class="muted">The student and a connected LMS see it at once.</p>
    </form>
@endif
