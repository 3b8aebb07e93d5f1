@import org.pathmark.report.Picture
@param org.pathmark.web.report.Illustrated view
@param org.pathmark.report.CaseResult result
<p>${result.message()}</p>
@if(!result.pictures().isEmpty())
    <div class="figures">
        @for(var picture : result.pictures())
            @if(picture instanceof Picture.Overestimate it)
                @template.report.overestimate(view = view, it = it)
            @elseif(picture instanceof Picture.Inconsistency it)
                @template.report.inconsistency(view = view, it = it)
            @elseif(picture instanceof Picture.Search it)
                @template.report.search(view = view, it = it)
            @elseif(picture instanceof Picture.Spread it)
                @template.report.spread(it = it)
            @elseif(picture instanceof Picture.Acceptance it)
                @template.report.acceptance(it = it)
            @elseif(picture instanceof Picture.Energy it)
                @template.report.energy(it = it)
            @elseif(picture instanceof Picture.Queens it)
                @template.report.queens(it = it)
            @elseif(picture instanceof Picture.Tour it)
                @template.report.tour(it = it)
            @endif
        @endfor
    </div>
@endif
@if(!result.details().isEmpty() && result.pictures().isEmpty())
    <pre tabindex="0">${String.join("\n", result.details())}</pre>
@elseif(!result.details().isEmpty())
    <details><summary class="muted">The same in text</summary><pre tabindex="0">${String.join("\n", result.details())}</pre></details>
@endif
@if(!result.output().isBlank())
    <details open="${!result.passed()}"><summary class="muted">What it printed</summary><pre tabindex="0">${result.output()}</pre></details>
@endif
