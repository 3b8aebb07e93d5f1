@param org.pathmark.web.report.ReportFile page
<!DOCTYPE html>
<html lang="en">
<head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
    <title>${page.submission()} · Pathmark</title>
    $unsafe{"<style>" + page.style() + "</style><script>" + page.script() + "</script>"}
</head>
<body>
<main>
    <h1>${page.assignment()}</h1>
    <p class="muted name">${page.submission()}</p>
    @template.report.report(view = page.view())
</main>
</body>
</html>
