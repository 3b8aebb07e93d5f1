@param org.pathmark.web.account.AdminCourseRoutes.View page
!{String path = "/admin/courses/" + page.course().getId();}
<h1>${page.course().getTitle()} <span class="muted">${page.course().getId()}</span></h1>
<section class="card" id="instructors">
    <h2>Instructors</h2>
    @for(var instructor : page.instructors())
        <form class="spread case" method="post" action="${path}/instructors/${instructor.id()}/remove" hx-boost="true">
            <span class="name">${instructor.name()} <span class="muted">${instructor.login()}</span> @if(instructor.invited())<span class="tag">invited</span>@endif</span>
            <button class="quiet">Remove</button>
        </form>
    @endfor
    <form class="filters" method="post" action="${path}/instructors" hx-boost="true">
        <label>Login <input name="login" maxlength="200" autocapitalize="none" required></label>
        <label>Their name, if they have no account <input name="name" maxlength="200"></label>
        <button class="quiet">Add an instructor</button>
    </form>
    <p class="muted">Someone who is removed can no longer open the course. What they did there stays. Each change is in the course's audit log.</p>
</section>
@template.course.archive(action = path + "/archive", archived = page.course().getArchived())
