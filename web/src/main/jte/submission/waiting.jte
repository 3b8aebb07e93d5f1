@import org.pathmark.report.Verdict
@param org.pathmark.web.submission.Waiting page
<div id="waiting" hx-get="/submissions/${page.submission()}/progress" hx-trigger="every ${page.pollMillis()}ms" hx-swap="outerHTML">
    <p class="notice" role="status">
        <progress aria-label="Grading"></progress>
        ${page.sentence()} ${page.running() ? "The report will appear here." : "It counts as sent when it arrived, and you can leave this page."}
    </p>
    @for(var method : page.verdicts().entrySet())
        <p class="case">
            <code>${method.getKey()}</code>
            ${page.tally(method.getKey())}<br>
            @for(var verdict : method.getValue().entrySet())<span class="${verdict.getValue() == Verdict.PASSED ? "pass" : "miss"}" title="${verdict.getKey()}: ${verdict.getValue().toString()}" aria-hidden="true">${verdict.getValue() == Verdict.PASSED ? "✓" : "✗"}</span> @endfor
        </p>
    @endfor
</div>
