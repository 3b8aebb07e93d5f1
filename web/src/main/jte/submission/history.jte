@import org.pathmark.web.page.Show
@param String title
@param java.util.List<org.pathmark.web.submission.Attempt> attempts
@param boolean staff
@param long current
<section class="card">
    <h2>${title}</h2>
    <table>
        <thead><tr><th>Sent</th><th>File</th><th class="number">${staff ? "Score" : "Visible score"}</th></tr></thead>
        <tbody>
        @for(var attempt : attempts)
            <tr>
                <td>
                    @if(attempt.id() == current)
                        <strong>${Show.time(attempt.submittedAt())}</strong> (this one)
                    @else
                        <a href="/submissions/${attempt.id()}">${Show.time(attempt.submittedAt())}</a>
                    @endif
                </td>
                <td>${attempt.fileName()}</td>
                <td class="number">${attempt.status() == org.pathmark.report.Status.GRADED ? Show.points(attempt.score()) : attempt.status().toString()}</td>
            </tr>
        @endfor
        </tbody>
    </table>
</section>
