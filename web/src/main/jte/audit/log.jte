@param org.pathmark.web.audit.AuditRoutes.View page
<h1>Audit log</h1>
<form class="filters" role="search">
    <label>Search <input type="search" name="q" value="${page.window().query().get("q")}" placeholder="Login, id or words"></label>
    <button class="quiet">Filter</button>
</form>
@template.audit.lines(lines = page.lines(), time = page.member()::time)
@template.page.pager(window = page.window())
