@import org.pathmark.db.Reruns.State
@import org.pathmark.report.Words
@param org.pathmark.web.rerun.RerunRoutes.View page
!{var comparison = page.comparison();}
!{var rerun = comparison.rerun();}
!{long overtaken = comparison.pairs().stream().filter(pair -> pair.isOvertaken()).count();}
<h1>Rerun ${rerun.id()} <span class="muted">${rerun.order().assignment()}</span></h1>
<p class="muted">${rerun.title()}. Asked for by ${rerun.requester()}, ${page.member().time(rerun.requestedAt())}.</p>
@if(rerun.isRunning())
    <div class="notice spread">
        <span role="status" hx-get="${rerun.path()}" hx-trigger="every 500ms" hx-select="#count"><span id="count"><progress aria-label="Runs done" value="${rerun.finished()}" max="${rerun.runs()}"></progress> ${rerun.finished()} of ${rerun.runs()} done. Students' uploads go first.</span></span>
        <form method="post" action="${rerun.path()}/cancel"><button class="quiet">Cancel the rest</button></form>
    </div>
@else
    <div id="rerun">
        <div class="notice spread">
            <span role="status">
                @if(rerun.state() == State.DISCARDED)
                    <strong>Discarded.</strong> It changed nothing.
                @elseif(comparison.isApplied())
                    <strong>Applied${comparison.pairs().stream().allMatch(pair -> pair.stands()) ? "" : " to " + comparison.pairs().stream().filter(pair -> pair.stands()).count() + " of " + Words.count(comparison.pairs().size(), "upload")}.</strong> Undoing it would move ${Words.count(comparison.preview().moves().size(), "grade")}.
                @else
                    <strong>${rerun.state() == State.UNDONE ? "Undone." : "Staged."}</strong> Students see nothing of it. Applying it would move ${Words.count(comparison.preview().moves().size(), "grade")}.
                @endif
                ${rerun.cancelled() > 0 ? Words.count(rerun.cancelled(), "run") + " cancelled." : ""}
            </span>
            <div class="row">
                @if(rerun.state() == State.STAGED)
                    <form method="post" action="${rerun.path()}/discard" hx-boost="true"><button class="quiet">Discard</button></form>
                @endif
                @if(rerun.state() != State.DISCARDED && (comparison.isApplied() || !comparison.isOvertaken()))
                    <form method="post" action="${rerun.path()}/${comparison.isApplied() ? "undo" : "apply"}" hx-boost="true"><input type="hidden" name="confirm" value="${comparison.preview().digest()}"><button>${comparison.isApplied() ? "Undo" : "Apply"}</button></form>
                @endif
            </div>
        </div>
        @if(overtaken > 0 && rerun.state() != State.DISCARDED)
            <p class="notice warn">Another rerun has changed ${Words.count(overtaken, "upload")} since this one was asked for. This one leaves those alone; stage it again to include them.</p>
        @endif
        @if(!comparison.preview().moves().isEmpty())
            <div class="card">@template.preview.effects(preview = comparison.preview(), course = page.member().path(), then = comparison.isApplied() ? "If undone" : "If applied")</div>
        @endif
        <section class="card" id="pairs">
            <h2>Uploads, old beside new</h2>
            <table>
                <thead><tr><th>Student</th><th>Sent</th><th class="number">Old</th><th class="number">New</th></tr></thead>
                <tbody>
                @for(var pair : page.pairs())
                    <tr>
                        <td>@template.people.name(person = pair.author()) @if(pair.isOvertaken())<span class="tag warn">changed since</span>@elseif(!pair.isUsable() || (comparison.isApplied() && !pair.stands()))<span class="tag warn">keeps the old</span>@endif</td>
                        <td><a href="/submissions/${pair.before().id()}">${page.member().time(pair.before().at())}</a></td>
                        @template.rerun.result(run = pair.before())
                        @template.rerun.result(run = pair.after())
                    </tr>
                @endfor
                </tbody>
            </table>
        </section>
        @if(comparison.pairs().size() == 1)
            @template.review.cases(cases = page.cases())
        @endif
        @template.page.pager(window = page.window())
    </div>
@endif
