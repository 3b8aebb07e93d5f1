@import org.pathmark.report.Status
@import org.pathmark.report.Words
@import org.pathmark.web.page.Show
@param org.pathmark.web.submission.SubmissionRoutes.View page
!{var detail = page.detail();}
!{var report = detail.report();}
!{boolean staff = detail.member().isStaff();}
@template.page.layout(title = detail.offering().title() + " report", viewer = detail.member().viewer(), content = @`
    <nav aria-label="Breadcrumb">
        <a href="/">${detail.member().title()}</a> / <a href="${detail.offering().path()}">${detail.offering().title()}</a>
        @if(staff)
            / <a href="/courses/${detail.member().course()}/gradebook">Score table</a>
        @endif
    </nav>
    <h1>${staff ? detail.authorName() : "Your report"}</h1>
    <p class="muted">${detail.fileName()}, sent ${Show.time(detail.submittedAt())} to version ${detail.offering().edition()}</p>
    <div id="report">
        @if(report.status().isPending())
            <p class="notice" role="status" hx-get="/submissions/${detail.id()}" hx-trigger="load, every 250ms"
               hx-select="#report" hx-target="#report" hx-swap="outerHTML">
                <progress aria-label="Grading"></progress>
                ${report.cases().isEmpty() ? "Grading. The report will appear here." : "Rerunning the failed cases."}
            </p>
        @elseif(report.status() != Status.GRADED)
            <section class="notice bad" role="status">
                <h2>${report.status() == Status.REJECTED ? "This upload could not be run" : "This upload was not graded"}</h2>
                <pre>${report.message()}</pre>
                <p>It does not count, and does not lower any earlier score.</p>
            </section>
        @endif
        @if(!report.cases().isEmpty() || staff)
            <section class="spread">
                <div>
                    @if(!report.cases().isEmpty())
                        <p class="score" id="score">${Show.points(report.score())} <span class="muted">/ ${Show.points(report.maxScore())}</span></p>
                    @endif
                    @if(report.withheld() != null)
                        <p class="muted">On the visible cases. ${Words.count(report.withheld().cases(), "hidden case")} are worth ${Show.points(report.withheld().maxScore())} more points.</p>
                    @endif
                </div>
                @if(staff && !report.status().isPending() && (report.status() != Status.GRADED || !report.failures().isEmpty()))
                    <form method="post" action="/submissions/${detail.id()}/reruns">
                        <button>${report.status() == Status.GRADED ? "Rerun failed cases" : "Grade again"}</button>
                    </form>
                @endif
            </section>
        @endif
        @for(var method : report.byMethod().entrySet())
            @template.submission.method(name = method.getKey(), part = method.getValue())
        @endfor
        @if(detail.rounds().size() > 1)
            <section class="card" id="runs">
                <h2>Runs</h2>
                <table>
                    <thead><tr><th>Run</th><th>Asked for by</th><th>When</th><th class="number">Score</th></tr></thead>
                    <tbody>
                    @for(var round : detail.rounds())
                        <tr>
                            <td>${round.number() == 0 ? "First" : "Rerun " + round.number()}</td>
                            <td>${round.requester()}</td>
                            <td>${Show.time(round.requestedAt())}</td>
                            <td class="number">${round.status() == Status.GRADED ? Show.points(round.score()) : round.status().toString()}</td>
                        </tr>
                    @endfor
                    </tbody>
                </table>
            </section>
        @endif
        @if(page.history().size() > 1)
            @template.submission.history(title = "All attempts", attempts = page.history(), staff = staff, current = detail.id())
        @endif
    </div>
`)
