@import gg.jte.Content
@import org.pathmark.web.access.Viewer
@param String title
@param Viewer viewer
@param Content content
<!DOCTYPE html>
<html lang="en">
<head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <meta name="htmx-config" content='{"includeIndicatorStyles": false, "allowEval": false, "historyEnabled": false}'>
    <title>${title} · Pathmark</title>
    <link rel="icon" href="/assets/icon.svg">
    <link rel="stylesheet" href="/assets/pathmark.css">
    <script src="/htmx/dist/htmx.min.js" defer></script>
</head>
<body>
<header>
    <a class="brand" href="/"><img src="/assets/icon.svg" alt="" width="24" height="24">Pathmark</a>
    @if(viewer != null)
        <form method="post" action="/sign-out">
            <span>${viewer.name()}</span>
            <button class="quiet">Sign out</button>
        </form>
    @endif
</header>
<main>
    ${content}
</main>
</body>
</html>
