@param org.pathmark.web.signin.SignInRoutes.Form page
@template.page.layout(title = "Sign in", viewer = null, content = @`
    <form class="card narrow stack" method="post" action="/sign-in">
        <h1>Sign in</h1>
        @if(page.failed())
            <p class="notice bad" role="alert">That login and password do not match.</p>
        @endif
        <input type="hidden" name="next" value="${page.next()}">
        <label>Login <input name="login" value="${page.login()}" autocomplete="username" autocapitalize="none" required autofocus></label>
        <label>Password <input name="password" type="password" autocomplete="current-password" required></label>
        <button>Sign in</button>
    </form>
`)
