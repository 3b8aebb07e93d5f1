@param org.pathmark.web.lti.CourseLmsRoutes.Synced page
!{var done = page.done();}
<h1>The LMS's roster</h1>
<section class="card">
    <p><strong>${done.listed()} listed, ${done.added()} added, ${done.dropped() ? done.absent().size() : 0} dropped.</strong></p>
    @template.page.notes(title = "Matched by id or address. A reset link undoes a wrong match", lines = done.matched())
    @template.page.notes(title = "Not added", lines = done.skipped())
    @template.page.notes(title = done.dropped() ? "Dropped" : "Students whom the LMS does not list", lines = done.absent())
    <p><a href="${page.member().path()}/people">See the course's people</a></p>
</section>
