@param org.pathmark.web.course.SettingsRoutes.View page
!{String path = page.member().path() + "/settings";}
<h1>Settings</h1>
<form class="card" method="post" action="${path}" hx-boost="true">
    @template.page.was(shown = page.member().settings())
    <div class="fields">@template.course.fields(settings = page.member().settings())</div>
    <p class="muted">A new time zone moves no deadline: each stays the same instant, shown on the new clocks.</p>
    <button>Save</button>
</form>
<form class="card" method="post" action="${path}/join-code" hx-boost="true">
    <h2>Join code</h2>
    @template.page.once()
    @if(page.code() == null)
        <p class="muted">Joining is off. With a code, anyone who has it can make an account and join as a student.</p>
        <button class="quiet">Make a join code</button>
    @else
        <pre id="secret" class="secret">${page.address()}/join/${page.code()}</pre>
        <button class="quiet">Replace it</button>
        <button class="quiet" name="off" value="true">Turn joining off</button>
    @endif
</form>
<form class="card" method="post" action="${path}/copy" hx-boost="true">
    <h2>Copy to another term</h2>
    @template.page.once()
    <p class="muted">The copy has each assignment's current version and rules, and new hidden cases, which are validated first. It has no people but you, and no work.</p>
    <div class="fields">
        <label>Id of the copy <input name="id" pattern="[a-z0-9][a-z0-9\-]*" maxlength="64" required></label>
        <label>Title of the copy <input name="title" value="${page.member().title()}" maxlength="200" required></label>
        <label>Weeks to move every date by <input type="number" name="weeks" value="26" min="0" max="520" required></label>
    </div>
    <button class="quiet">Copy the course</button>
</form>
@template.course.archive(action = path + "/archive", archived = page.member().archived())
