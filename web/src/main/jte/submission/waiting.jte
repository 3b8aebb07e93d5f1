@import org.pathmark.report.Verdict
@param org.pathmark.web.submission.Waiting page
<div id="waiting" hx-get="/submissions/${page.submission()}/progress" hx-trigger="every ${page.pollMillis()}ms" hx-swap="outerHTML">
    <p class="notice" role="status">
        <progress aria-label="Grading"></progress>
        ${page.running() ? "Grading. The report will appear here." : "Received, and number " + (page.ahead() + 1) + (page.slow() ? " in the queue for slow uploads." : " in the queue.") + " It counts as sent when it arrived, and you can leave this page."}
    </p>
    @for(var method : page.verdicts().entrySet())
        <p class="case">
            <code>${method.getKey()}</code>
            ${method.getValue().values().stream().filter(Verdict.PASSED::equals).count()} of ${method.getValue().size()} passed so far<br>
            @for(var verdict : method.getValue().entrySet())<span class="${verdict.getValue() == Verdict.PASSED ? "pass" : "miss"}" title="${verdict.getKey()}: ${verdict.getValue().toString()}" aria-hidden="true">${verdict.getValue() == Verdict.PASSED ? "✓" : "✗"}</span> @endfor
        </p>
    @endfor
</div>
