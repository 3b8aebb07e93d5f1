@import org.pathmark.report.Metric
@param org.pathmark.web.insight.LeaderboardRoutes.View page
<nav aria-label="Breadcrumb"><a href="${page.courseAssignment().path()}">${page.courseAssignment().title()}</a></nav>
<h1>Leaderboard</h1>
<p class="muted">Each student's or their group's best upload to this version, on the visible cases. It changes no grade, and time plays no part.</p>
@if(!page.member().isStaff())
    <form class="card" method="post" action="${page.courseAssignment().path()}/leaderboard" hx-boost="true">
        <div class="filters">
            <label>Your nickname in this course <input name="nickname" value="${page.nickname()}" maxlength="30"></label>
            <button>${page.nickname() == null ? "Take part" : "Save"}</button>
        </div>
        <p class="muted">Other students see only the nickname, and staff see your name too. With none, you are not listed.</p>
    </form>
@endif
<div class="halves">
    @if(page.measured().contains(Metric.EXPANSIONS))
        @template.insight.places(page = page, title = "Strongest admissible heuristic", rule = "The fewest states that A* must expand, and then the highest mean of h / h*.", places = page.board().heuristics())
    @endif
    @if(page.measured().contains(Metric.TOUR_LENGTH))
        @template.insight.places(page = page, title = "Best tour", rule = "The shortest that a right annealing returned.", places = page.board().tours())
    @endif
    @if(page.measured().isEmpty())
        <p class="card muted">This assignment has nothing to rank.</p>
    @endif
</div>
