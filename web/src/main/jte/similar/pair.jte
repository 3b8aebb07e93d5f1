@param org.pathmark.web.similar.SimilarityRoutes.PairView page
@template.course.heading(member = page.member(), courseAssignment = page.courseAssignment(), tab = "/similarity")
<p class="muted">Each method is listed with the fingerprints that both have and the starter lacks. Where there are sources, their lines are marked. Names, comments and layout play no part.</p>
<div class="halves pair">
    @for(var side : page.sides())
        <section class="card">
            <h2>@if(side.path().isEmpty())${side.title()}@else<a href="${side.path()}">${side.title()}</a>@endif</h2>
            <p>
                @for(var method : side.methods().entrySet())<span class="tag"><code>${method.getKey()}</code> ${method.getValue()}</span> @endfor
            </p>
            <p class="muted">${side.listing().note()}</p>
            @for(var file : side.listing().files().entrySet())
                !{var marked = side.marked(file.getKey());}
                <h3><code>${file.getKey()}</code></h3>
                <pre><code>@for(int line = 1; line <= file.getValue().size(); line++)<span>@if(marked.get(line))<mark>${file.getValue().get(line - 1)}</mark>@else${file.getValue().get(line - 1)}@endif${"\n"}</span>@endfor</code></pre>
            @endfor
        </section>
    @endfor
</div>
