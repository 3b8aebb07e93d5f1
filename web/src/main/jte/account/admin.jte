@param org.pathmark.web.account.AdminRoutes.View page
<h1>Administration</h1>
<form class="card" method="post" action="/admin/invitations">
    <h2>Courses</h2>
    @for(var course : page.courses())
        <div class="spread case">
            <span class="name"><a href="/admin/courses/${course.getId()}">${course.getTitle()}</a> <span class="muted">${course.getId()}</span> @if(course.getArchived())<span class="tag">archived</span>@endif</span>
            <button class="link" name="course" value="${course.getId()}">Download invitation links</button>
        </div>
    @else
        <p class="muted">There is no course yet.</p>
    @endfor
</form>
<form class="card" method="post" action="/admin/courses" hx-boost="true">
    <h2>A new course</h2>
    <div class="fields">
        <label>Id, for its address <input name="id" pattern="[a-z0-9][a-z0-9\-]*" maxlength="64" placeholder="ai-spring" required></label>
        @template.course.fields(settings = new org.pathmark.db.Courses.Settings("", java.time.ZoneId.systemDefault(), 0))
        <label>Instructor's login, or empty for yours <input name="login" maxlength="200" autocapitalize="none"></label>
        <label>Their name, if they have no account <input name="name" maxlength="200"></label>
    </div>
    <button>Make the course</button>
</form>
<section class="card">
    <h2>Passwords</h2>
    <form class="filters" method="post" action="/admin/links" hx-boost="true">
        @template.page.once()
        <label>Login <input name="login" autocapitalize="none" required></label>
        <button class="quiet">Make a link that sets it</button>
    </form>
</section>
<section class="card">
    <h2>Administrators</h2>
    @for(var admin : page.admins())
        <form class="spread case" method="post" action="/admin/admins" hx-boost="true">
            <span>${admin.getName()} <span class="muted">${admin.getLogin()}</span></span>
            <input type="hidden" name="login" value="${admin.getLogin()}">
            <button class="quiet" name="remove" value="true">Remove</button>
        </form>
    @endfor
    <form class="filters" method="post" action="/admin/admins" hx-boost="true">
        <label>Login <input name="login" autocapitalize="none" required></label>
        <button class="quiet">Make an administrator</button>
    </form>
</section>
<section class="card">
    <h2>Mail</h2>
    <p><a href="/admin/mail">See what has failed, or send a test mail.</a></p>
</section>
<section class="card">
    <h2>Canvas, Moodle or Blackboard</h2>
    <p><a href="/admin/lms">Register an LMS</a>, so that its courses can link to assignments here and get their grades back.</p>
</section>
<h2>Recent changes</h2>
@template.audit.lines(lines = page.log(), time = java.time.Instant::toString)
