@param org.pathmark.web.page.Pages.Frame page
!{var member = page.member();}
<!DOCTYPE html>
<html lang="en">
<head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <meta name="htmx-config" content='{"includeIndicatorStyles": false, "allowEval": false, "allowScriptTags": false, "historyEnabled": false, "responseHandling": [{"code": "204", "swap": false}, {"code": "50[234]", "swap": false, "error": true}, {"code": "...", "swap": true}]}'>
    <title>${page.title()} · Pathmark</title>
    <link rel="icon" href="/assets/icon.svg">
    <link rel="stylesheet" href="/assets/pathmark.css">
    <link rel="stylesheet" href="/assets/report.css">
    <script src="/htmx/dist/htmx.min.js" defer></script>
    <script src="/assets/forms.js" defer></script>
    <script src="/assets/steps.js" defer></script>
</head>
<body>
<header>
    <div class="spread">
        <div class="row">
            <a class="brand" href="/"><img src="/assets/icon.svg" alt="" width="24" height="24">Pathmark</a>
            @if(member != null)
                <a class="course" href="${member.path()}">${member.title()}</a>
            @endif
        </div>
        @if(page.viewer() != null)
            <form class="row" method="post" action="/sign-out">
                @if(page.viewer().admin())
                    <a href="/admin">Administration</a>
                @endif
                <a href="/account">${page.viewer().name()}</a>
                <button class="quiet">Sign out</button>
            </form>
        @endif
    </div>
    @if(member != null && member.isStaff())
        <nav class="tabs" aria-label="Course">
            @template.page.tab(name = "Assignments", to = member.path(), at = page.path())
            @template.page.tab(name = "Gradebook", to = member.path() + "/gradebook", at = page.path())
            @template.page.tab(name = "Desk", to = member.path() + "/desk", at = page.path(), unread = page.newRequests())
            @template.page.tab(name = "People", to = member.path() + "/people", at = page.path())
            @template.page.tab(name = "Queue", to = member.path() + "/queue", at = page.path())
            @template.page.tab(name = "LMS", to = member.path() + "/lms", at = page.path())
            @if(member.isInstructor())
                @template.page.tab(name = "Audit log", to = member.path() + "/log", at = page.path())
                @template.page.tab(name = "Settings", to = member.path() + "/settings", at = page.path())
            @endif
        </nav>
    @endif
</header>
<main>
    <div id="refusal"></div>
    <div id="dialog"></div>
    @if(!page.notice().isEmpty())
        <p class="notice good" role="status">${page.notice()}</p>
    @endif
    @if(member != null && member.archived())
        <p class="notice">This course is archived. ${member.isStaff() ? "Students can only read it, and no grade goes to a connected LMS." : "You can read your work, but send nothing."}</p>
    @endif
    $unsafe{page.body()}
</main>
</body>
</html>
