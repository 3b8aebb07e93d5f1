@param org.pathmark.web.account.SignInRoutes.View page
<form class="card narrow stack" method="post" action="/sign-in">
    <h1>Sign in</h1>
    @if(!page.failure().isEmpty())
        @template.page.alert(message = page.failure())
    @endif
    @if(page.signOn())
        <a class="button" href="/oidc/start?next=${java.net.URLEncoder.encode(page.next(), java.nio.charset.StandardCharsets.UTF_8)}">Sign in through your campus</a>
        <p class="muted">Or with a password for Pathmark:</p>
    @endif
    <input type="hidden" name="next" value="${page.next()}">
    <label>Login <input name="login" value="${page.login()}" autocomplete="username" autocapitalize="none" required autofocus></label>
    <label>Password <input name="password" type="password" autocomplete="current-password" required></label>
    <button>Sign in</button>
    <p class="muted">No account yet? Use your invitation link, or <a href="/join">join with a code</a>.</p>
    <a href="/forgotten">Forgotten password</a>
</form>
