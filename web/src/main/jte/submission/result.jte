@import org.pathmark.report.CaseResult
@import org.pathmark.web.page.Show
@param java.util.List<CaseResult> alike
@param boolean open
!{var result = alike.get(0);}
<details class="case" open="${open}">
    <summary>
        <span class="tag ${result.passed() ? "good" : "bad"}">${result.verdict().toString()}</span>
        ${result.id()}
        @if(result.hidden())
            <span class="tag">hidden</span>
        @endif
        <span class="muted">${Show.points(result.score())} / ${Show.points(result.maxScore())}${alike.size() > 1 ? ", and " + (alike.size() - 1) + " more like it" : ""}</span>
    </summary>
    <p>${result.message()}</p>
    @if(!result.details().isEmpty())
        <pre tabindex="0">${String.join("\n", result.details())}</pre>
    @endif
    @if(!result.output().isBlank())
        <p class="muted">It printed:</p>
        <pre tabindex="0">${result.output()}</pre>
    @endif
    @if(alike.size() > 1)
        <details class="muted">
            <summary>The cases like it</summary>
            ${String.join(", ", alike.stream().skip(1).map(CaseResult::id).toList())}
        </details>
    @endif
</details>
