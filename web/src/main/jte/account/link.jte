@param org.pathmark.web.account.LinkRoutes.View page
<form class="card narrow stack" method="post" hx-boost="true">
    <h1>${page.title()}</h1>
    @if(page.login().isEmpty())
        @template.account.identity()
    @else
        <label>Your login <input value="${page.login()}" autocomplete="username" readonly></label>
    @endif
    @template.account.password()
    <button>Save and sign in</button>
</form>
