@param org.pathmark.web.policy.OwnGroupRoutes.Question page
<dialog class="card" open aria-labelledby="joining">
    <h2 id="joining" tabindex="-1" autofocus>Join @template.people.names(people = page.joining().host().members())?</h2>
    <p>Nothing is shared until they accept you. From then on:</p>
    @template.policy.consequences(joining = page.joining())
    <form class="row" method="post" action="${page.courseAssignment().path()}/group" hx-boost="true">
        <input type="hidden" name="code" value="${page.code()}">
        <button name="step" value="ask">Agree, and ask to join</button>
        <a href="${page.courseAssignment().path()}/group" hx-boost="false">Cancel</a>
    </form>
</dialog>
