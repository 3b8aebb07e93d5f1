@param org.pathmark.web.account.JoinRoutes.View page
<div class="card narrow">
    <h1>Join a course</h1>
    @if(page.viewer() == null)
        <p class="muted">If you have an account, <a href="/sign-in?next=/join${page.code().matches("\\w+") ? "/" + page.code() : ""}">sign in</a> first. Otherwise use the login that your institution knows you by.</p>
    @else
        <p class="muted">You are signed in as ${page.viewer().login()}.</p>
    @endif
    <form class="stack" method="post" action="/join" hx-boost="true">
        <label>Join code <input name="code" value="${page.code()}" autocapitalize="none" required></label>
        @if(page.viewer() == null)
            @template.account.identity()
            @template.account.password()
        @endif
        <button>Join</button>
    </form>
</div>
