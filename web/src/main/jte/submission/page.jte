@import java.util.Locale
@import org.pathmark.db.RunStatus
@import org.pathmark.report.Status
@import org.pathmark.course.Show
@param org.pathmark.web.submission.ReportRoutes.View page
!{var attempt = page.attempt();}
!{var member = attempt.member();}
!{var report = page.report().report();}
!{String view = attempt.asStudent() && member.isStaff() ? "?as=student" : "";}
!{var request = page.remarks().stream().filter(remark -> remark.waiting()).findFirst();}
@template.submission.heading(attempt = attempt, title = attempt.asStudent() ? "Your report" : String.join("; ", page.team().stream().map(person -> person.name()).toList()), tab = "")
@template.notice.opened(unread = page.unread())
<div id="report">
    @template.attachment.missing(attempt = attempt, files = page.files())
    @if(attempt.upload().isUndecided())
        @template.submission.undecided(attempt = attempt)
    @elseif(page.waiting() != null)
        @template.submission.waiting(page = page.waiting())
    @else
        @if(!page.outdated().isEmpty())
            <p class="notice" id="case-changes">${page.outdated()} This report stays as it is. <a href="${member.path()}/desk?assignment=${attempt.courseAssignment().id()}">A regrade</a> would apply today's cases.</p>
        @endif
        @template.report.report(view = page.report())
        @template.attachment.list(member = member, courseAssignment = attempt.courseAssignment(), files = page.files(), team = page.team())
        @if(!attempt.upload().trial())
            @template.marks.parts(grade = attempt.grade(), student = attempt.asStudent() ? null : (Long) attempt.upload().author())
        @endif
        @if(!attempt.asStudent())
            <section class="card" id="runs">
                <h2>Runs</h2>
                <table>
                    <thead><tr><th>Run</th><th>Version</th><th>State</th><th class="number">Score</th></tr></thead>
                    <tbody>
                    @for(var round : page.rounds())
                        <tr>
                            <td>@if(round.rerun() == null)First@else<a href="${member.path()}/reruns/${round.rerun()}">Rerun ${round.rerun()}</a>@endif</td>
                            <td>${round.version()}</td>
                            <td>${round.number() == attempt.upload().round() ? "stands" : round.state() == null ? "replaced" : round.state().toLowerCase(Locale.ROOT)}</td>
                            <td class="number">@if(round.status() == RunStatus.GRADED)<a href="${attempt.path()}/runs/${round.number()}">${Show.points(round.score())}</a>@elseif(round.status() == RunStatus.ERROR)<a href="${attempt.path()}/runs/${round.number()}">error</a>@else${round.status().name().toLowerCase(Locale.ROOT)}@endif</td>
                        </tr>
                    @endfor
                    </tbody>
                </table>
                @if(report.status() != Status.GRADED || !report.failures().isEmpty())
                    <form class="filters" method="post" action="${attempt.path()}/reruns" hx-boost="true">
                        <label>Cases <select name="case"><option value="">${report.status() == Status.GRADED ? "All that failed" : "All"}</option>@for(var failure : report.failures())<option value="${failure.id()}">${failure.label()}</option>@endfor</select></label>
                        @template.rerun.limits()
                        <button>Stage a rerun</button>
                    </form>
                @endif
            </section>
        @endif
        <section class="card" id="remarks">
            <h2>Comments</h2>
            @template.submission.remarks(attempt = attempt, remarks = page.remarks())
            @if(!attempt.asStudent())
                <form class="stack" method="post" action="${attempt.path()}/comments" hx-boost="true">
                    @template.page.once()
                    <label>Write to the student <textarea name="body" rows="3" maxlength="4000" required></textarea></label>
                    <div>
                        @if(request.isPresent())
                            <button name="answer" value="${request.get().id()}">Answer the request</button>
                        @endif
                        <button class="quiet">Comment</button>
                    </div>
                </form>
            @elseif(request.isEmpty() && !member.archived())
                <details>
                    <summary>Ask for a regrade</summary>
                    <form class="stack" method="post" action="${attempt.path()}/regrade-requests" hx-boost="true">
                        @template.page.once()
                        <label>What was judged wrongly, and why? <textarea name="body" rows="3" maxlength="4000" required></textarea></label>
                        <div><button disabled="${member.isStaff()}">Send to the staff</button></div>
                    </form>
                </details>
            @endif
        </section>
    @endif
    @template.submission.history(title = "All attempts", member = member, grade = attempt.grade(), team = page.team(), current = attempt.id(), view = view, unread = page.unread())
</div>
