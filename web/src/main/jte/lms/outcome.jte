@import org.pathmark.report.Words
@param org.pathmark.web.lms.DownloadRoutes.Outcome page
<nav aria-label="Breadcrumb"><a href="${page.offering().path()}/lms">${page.offering().title()}</a></nav>
<h1>The download is in</h1>
<section class="card">
    <p><strong>${Words.count(page.queued(), "upload")} queued for grading.</strong> ${page.repeats()} here already. Scores appear under <a href="${page.offering().path()}/grades">Grades</a> as they come.</p>
    @template.page.notes(title = "Left out", lines = page.leftOut())
</section>
