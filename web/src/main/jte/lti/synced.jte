@param org.pathmark.web.lti.CourseLmsRoutes.Synced page
<h1>The LMS's roster</h1>
<section class="card">
    <p><strong>${page.listed()} listed, ${page.added()} added, ${page.dropped() ? page.absent().size() : 0} dropped.</strong></p>
    @template.page.notes(title = "Not added", lines = page.skipped())
    @template.page.notes(title = page.dropped() ? "Dropped" : "Students whom the LMS does not list", lines = page.absent())
    <p><a href="${page.member().path()}/people">See the course's people</a></p>
</section>
