@param org.pathmark.web.account.AccountRoutes.View page
<h1>${page.viewer().name()} <span class="muted">${page.viewer().login()}</span></h1>
@if(page.signOn() || !page.issuers().isEmpty())
    <section class="card">
        <h2>Signing in from elsewhere</h2>
        @for(String issuer : page.issuers())
            <form class="spread case" method="post" action="/account/disconnect" hx-boost="true">
                <code>${issuer}</code>
                <input type="hidden" name="issuer" value="${issuer}">
                <button class="quiet">Disconnect</button>
            </form>
        @endfor
        @if(page.signOn())
            <p><a class="button quiet" href="/account/connect">Connect your campus sign-in</a></p>
        @endif
    </section>
@endif
@if(page.hasPassword())
<form class="card" method="post" action="/account/password" hx-boost="true">
    <h2>Password</h2>
    <div class="fields">
        <input value="${page.viewer().login()}" autocomplete="username" hidden>
        <label>Current password <input name="current" type="password" autocomplete="current-password" required></label>
        @template.account.password()
    </div>
    <button>Change password</button>
</form>
@endif
@if(page.mail() != null)
    @template.mail.own(mail = page.mail(), hasPassword = page.hasPassword())
@endif
<section class="card">
    <h2>API tokens</h2>
    @for(var token : page.tokens())
        <form class="spread case" method="post" action="/account/tokens/${token.getHash()}/revoke" hx-boost="true">
            <span>${token.getLabel()} <span class="muted">made ${token.getCreatedAt().toString().substring(0, 10)}</span></span>
            <button class="quiet">Revoke</button>
        </form>
    @else
        <p class="muted">A token lets a script act as you. You have none.</p>
    @endfor
    <form class="filters" method="post" action="/account/tokens" hx-boost="true">
        @template.page.once()
        <label>What it is for <input name="label" maxlength="200" required></label>
        <button>Make a token</button>
    </form>
</section>
