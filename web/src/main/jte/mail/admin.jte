@param org.pathmark.web.mail.MailRoutes.View page
<h1>Mail</h1>
@if(page.server() == null)
    <p class="card">Mail is off. To turn it on, start the server with <code>--smtp-host</code>, <code>--mail-from</code> and <code>--url</code>.</p>
@else
    <section class="card">
        <h2>The mail server</h2>
        <p>${page.server()}</p>
        <form class="filters" method="post" action="/admin/mail/test" hx-boost="true" hx-disabled-elt="find button">
            <label>Address <input name="address" type="email" maxlength="200" required></label>
            <button>Send a test mail</button>
        </form>
    </section>
    <form class="card" method="post" action="/admin/mail/retry" hx-boost="true">
        <h2>The outbox</h2>
        @template.mail.log(log = page.log())
        @if(!page.log().failures().isEmpty())
            <p><button class="quiet">Try all again now</button></p>
        @endif
    </form>
@endif
