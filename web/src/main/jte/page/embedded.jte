@param org.pathmark.web.page.Pages.Frame page
<!DOCTYPE html>
<html lang="en">
<head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${page.title()} · Pathmark</title>
    <link rel="icon" href="/assets/icon.svg">
    <link rel="stylesheet" href="/assets/pathmark.css">
</head>
<body>
<main>
    $unsafe{page.body()}
</main>
</body>
</html>
