@import org.pathmark.report.Status
@import org.pathmark.report.Words
@import org.pathmark.web.page.Show
@param org.pathmark.report.Report report
@if(report.status() == Status.GRADED)
    <p class="score" id="score">${Show.points(report.score())} <span class="muted">/ ${Show.points(report.maxScore())}</span></p>
    @if(report.withheld() != null)
        <p class="muted">On the visible cases. ${Words.count(report.withheld().cases(), "hidden case")} are worth ${Show.points(report.withheld().maxScore())} more points.</p>
    @endif
    @for(var method : report.byMethod().entrySet())
        @template.submission.method(name = method.getKey(), part = method.getValue())
    @endfor
@else
    <section class="notice bad" role="status">
        <h2>${report.status() == Status.REJECTED ? "This upload could not be run" : "This upload was not graded"}</h2>
        <pre>${report.message()}</pre>
        <p>It uses no attempt, and does not lower any earlier score.</p>
    </section>
@endif
