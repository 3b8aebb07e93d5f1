@param org.pathmark.web.submission.ReportRoutes.RunView page
@template.submission.heading(attempt = page.attempt(), title = "Run " + page.round(), tab = "/runs")
<p class="notice">${page.round() == page.attempt().upload().round() ? "This run stands." : "This run does not stand, and the student cannot see it."}</p>
@template.report.report(view =  page.report())
