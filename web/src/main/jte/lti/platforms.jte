@param org.pathmark.web.lti.PlatformRoutes.View page
<h1>LMSs</h1>
<section class="card">
    <h2>What the LMS asks for</h2>
    <dl class="facts">
        <dt>Login</dt><dd><code>${page.loginUrl()}</code></dd>
        <dt>Redirect, target</dt><dd><code>${page.launchUrl()}</code></dd>
        <dt>Public keys</dt><dd><code>${page.keysUrl()}</code></dd>
    </dl>
    <p class="muted">Register Pathmark there as an LTI 1.3 tool with deep linking, the roster service and the score service, and let it have names.</p>
</section>
@for(var platform : page.platforms())
    <form class="card" method="post" action="/admin/lms" hx-boost="true">
        <h2>${platform.getName()}</h2>
        @template.lti.platform(platform = platform)
        <button>Save</button>
        <button class="quiet" hx-post="/admin/lms/${platform.getId()}/remove" hx-confirm="Disconnect all of its courses?">Remove</button>
    </form>
@endfor
<form class="card" id="new" method="post" action="/admin/lms" hx-boost="true">
    <h2>Register an LMS</h2>
    @template.lti.platform(platform = new org.pathmark.db.generated.tables.records.PlatformRecord())
    <button>Register</button>
</form>
