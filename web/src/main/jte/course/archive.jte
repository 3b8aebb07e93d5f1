@param String action
@param boolean archived
<form class="card" id="archive" method="post" action="${action}" hx-boost="true">
    <h2>${archived ? "This course is archived" : "Archive"}</h2>
    <p class="muted">An archived course is folded away on the home page. Students can read their work but send nothing, nobody can join with a code, and no grade goes to a connected LMS. Nothing is lost.</p>
    <button class="quiet" name="archived" value="${String.valueOf(!archived)}">${archived ? "Bring the course back" : "Archive the course"}</button>
</form>
