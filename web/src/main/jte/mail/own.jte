@param org.pathmark.web.account.AccountRoutes.OwnMail mail
@param boolean hasPassword
<section class="card" id="mail">
    <h2>Mail</h2>
    <form class="spread" method="post" action="/account/notices" hx-boost="true">
        <span>Notices of comments, requests and grades are ${mail.notices() ? "" : "not "}sent by mail.</span>
        <input type="hidden" name="wanted" value="${String.valueOf(!mail.notices())}">
        <button class="quiet">${mail.notices() ? "Turn off" : "Turn on"}</button>
    </form>
    @if(mail.confirmed() != null)
        <p>Your address is <strong>${mail.confirmed()}</strong>.</p>
    @else
        <p>You have confirmed no address, so notices go to the one on each course's roster, or else to your login.</p>
    @endif
    @if(hasPassword && mail.forLinks() == null)
        <p class="notice warn">Confirm one now, or you cannot reset a forgotten password by mail.</p>
    @elseif(hasPassword && !mail.forLinks().equals(mail.confirmed()))
        <p>A link for a forgotten password goes to ${mail.forLinks()}.</p>
    @endif
    <form class="filters" method="post" action="/account/address" hx-boost="true">
        <label>New address <input name="address" type="email" maxlength="200" autocomplete="email" required></label>
        @if(hasPassword)
            <label>Your password <input name="current" type="password" autocomplete="current-password" required></label>
        @endif
        <button class="quiet">Send a link to confirm it</button>
    </form>
</section>
