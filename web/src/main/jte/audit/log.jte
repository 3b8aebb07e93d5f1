@param org.pathmark.web.audit.AuditRoutes.View page
!{var query = page.query();}
<h1>Audit log</h1>
<form class="filters" role="search">
    <label class="grow">Search <input type="search" name="q" value="${query.get("q")}" placeholder="Name, login or words"></label>
    <label>Assignment
        <select name="assignment">
            <option value="">All</option>
            @for(var assignment : page.assignments().entrySet())
                <option value="${assignment.getKey()}" selected="${assignment.getKey().equals(query.get("assignment"))}">${assignment.getValue()}</option>
            @endfor
        </select>
    </label>
    <label class="check"><input type="checkbox" name="brief" checked="${!query.get("brief").isEmpty()}"> Leave out single marks and grades</label>
    <button class="quiet">Filter</button>
</form>
@template.audit.lines(lines = page.log().lines(), time = page.member()::time, assignments = page.assignments())
@if(page.log().hasOlder() || !query.get("before").isEmpty())
    <nav class="row" aria-label="Pages">
        @if(!query.get("before").isEmpty())
            <a class="button quiet" href="${query.with("before", "")}">Newest</a>
        @endif
        @if(page.log().hasOlder())
            <a class="button quiet" rel="next" href="${query.with("before", page.log().lines().getLast().id())}">Older</a>
        @endif
    </nav>
@endif
