@param org.pathmark.web.roster.PersonRoutes.View page
!{var person = page.person();}
!{var place = person.place();}
!{String path = page.member().path() + "/people/" + person.id();}
<h1>${person.name()} <span class="muted">${person.login()}</span></h1>
@if(place.dropped())
    <p class="notice warn">Dropped. They cannot open the course and are not in the gradebook, and their work is kept.</p>
@elseif(person.selfMade())
    <p class="notice">They made this account with a join code, and chose its login themselves.</p>
@endif
@for(var duplicate : page.duplicateIds())
    <p class="notice warn">Two people share an id: ${duplicate} too. An LMS's files cannot tell them apart by it, so correct one of them.</p>
@endfor
@if(!place.role().isStaff())
    <section class="card">
        <div class="spread">
            <h2>Grades</h2>
            <span class="muted">Late days left: ${page.transcript().lateDaysLeft()}</span>
        </div>
        @for(var grade : page.transcript().grades())
            <div class="spread case">
                <a href="${grade.courseAssignment().path()}/students/${person.id()}">${grade.courseAssignment().title()}</a>
                <span>@template.course.standing(grade = grade)</span>
            </div>
        @else
            <p class="muted">There is no assignment yet.</p>
        @endfor
    </section>
@endif
<form class="card" method="post" action="${path}" hx-boost="true">
    <h2>Details</h2>
    @template.page.was(shown = place)
    <fieldset disabled="${!page.member().isInstructor()}">
        <div class="fields">
            <label>Name <input name="name" value="${place.name()}" maxlength="200" required></label>
            <label>Section <input name="section" value="${place.section()}" maxlength="200"></label>
            @template.roster.roles(chosen = place.role())
            <label>Email <input name="email" value="${place.email()}" maxlength="200"></label>
            <label>Student id <input name="studentId" value="${place.studentId()}" maxlength="200"></label>
            <label>Canvas id <input name="canvasId" value="${place.canvasId()}" maxlength="200"></label>
        </div>
        <p><label class="check"><input type="checkbox" name="dropped" checked="${place.dropped()}"> Dropped from the course</label></p>
        <button>Save</button>
    </fieldset>
</form>
@if(page.member().isInstructor())
    <form method="post" action="${path}/link" hx-boost="true">
        @template.page.once()
        <button class="quiet">${page.mail() ? "Mail" : "Make"} ${person.invited() ? "an invitation link" : "a link that resets the password"}</button>
    </form>
@endif
