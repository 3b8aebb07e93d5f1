@import org.pathmark.report.Words
@import org.pathmark.web.page.Show
@param String name
@param org.pathmark.report.Report part
!{var failures = part.failures();}
!{var passed = part.cases().stream().filter(result -> result.passed()).toList();}
<section class="card">
    <div class="spread">
        <h2><code>${name}</code></h2>
        <strong>${Show.points(part.score())} / ${Show.points(part.maxScore())}</strong>
    </div>
    @for(var note : part.notes())
        <p class="notice"><strong>For staff.</strong> ${note}</p>
    @endfor
    @for(var cause : part.diagnoses())
        <p class="notice"><strong>Likely cause.</strong> ${cause.hint()}</p>
    @endfor
    @for(var alike : part.failuresAlike())
        @template.submission.result(alike = alike, open = alike.get(0) == failures.get(0))
    @endfor
    @if(!passed.isEmpty())
        <details class="case">
            <summary><span class="tag good">passed</span> ${Words.count(passed.size(), "case")}</summary>
            @for(var result : passed)
                @template.submission.result(alike = java.util.List.of(result), open = false)
            @endfor
        </details>
    @endif
</section>
