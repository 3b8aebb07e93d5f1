@param Boolean page
<form class="card narrow stack" method="post" action="/forgotten" hx-boost="true">
    <h1>Forgotten password</h1>
    @if(page)
        <label>Login <input name="login" maxlength="200" autocomplete="username" autocapitalize="none" required autofocus></label>
        <button>Send me a link</button>
        <p class="muted">It goes to the address that you confirmed or were invited at, or else to your login if that is an address. If none comes, ask an administrator for a link.</p>
    @else
        <p>This site sends no mail, so ask your instructor for a link that sets your password.</p>
    @endif
    <a href="/sign-in">Sign in</a>
</form>
