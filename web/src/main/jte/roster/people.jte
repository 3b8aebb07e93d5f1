@import org.pathmark.report.Words
@param org.pathmark.web.roster.RosterRoutes.View page
!{String course = page.member().path();}
<h1>People</h1>
@if(page.member().isInstructor())
    <form class="card" method="post" action="${course}/roster" enctype="multipart/form-data" hx-boost="true">
        <h2>Import a roster</h2>
        <label>An export from Canvas, Moodle or Blackboard, or any CSV or .xlsx file with a login, email or student id for each person. You see the changes first.
            <input type="file" name="file" required hx-post="${course}/roster/preview" hx-params="file" hx-encoding="multipart/form-data" hx-target="#preview">
        </label>
        <div id="preview" aria-live="polite" hx-post="${course}/roster/preview" hx-trigger="change target:select" hx-sync="this:replace" hx-encoding="multipart/form-data"></div>
    </form>
    <details class="card">
        <summary>Add one person</summary>
        <form method="post" action="${course}/people" hx-boost="true">
            <div class="fields">
                <label>Login <input name="login" maxlength="200" autocapitalize="none" required></label>
                <label>Name <input name="name" maxlength="200" required></label>
                <label>Section <input name="section" maxlength="200"></label>
                @template.roster.roles(chosen = org.pathmark.db.Role.STUDENT)
            </div>
            <button>Add</button>
        </form>
    </details>
    @if(page.links() != null)
        @template.roster.mail(member = page.member(), links = page.links(), invited = page.invited())
    @elseif(page.invited() > 0)
        <form class="notice spread" method="post" action="${course}/invitations">
            <span>No password yet: ${page.invited()}. Send each their own link, with a mail merge. Links last 30 days.</span>
            <button class="quiet">Download invitation links</button>
        </form>
    @endif
@endif
@template.page.search(query = page.window().query(), sections = page.sections(), kinds = java.util.List.of("staff", "invited", "dropped"))
<section class="card wide" tabindex="0" aria-label="People">
    <table>
        <thead><tr><th>Name</th><th>Login</th><th>Student id</th><th>Section</th><th>Role</th></tr></thead>
        <tbody>
        @for(var person : page.people())
            <tr>
                <th scope="row"><a href="${course}/people/${person.id()}">${person.name()}</a></th>
                <td>${person.login()}</td>
                <td>${person.place().studentId()}</td>
                <td>${person.place().section()}</td>
                <td>
                    ${person.place().role().title()}
                    @if(person.place().dropped())
                        <span class="tag bad">dropped</span>
                    @elseif(person.invited())
                        <span class="tag">invited</span>
                    @elseif(person.selfMade())
                        <span class="tag">by code</span>
                    @endif
                </td>
            </tr>
        @else
            <tr><td colspan="5" class="muted">Nobody fits these filters.</td></tr>
        @endfor
        </tbody>
    </table>
</section>
@template.page.pager(window = page.window())
