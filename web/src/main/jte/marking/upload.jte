@import org.pathmark.course.Show
@param org.pathmark.web.marking.WorkFileRoutes.UploadView page
<div id="documents">
  @for(var document : page.documents().entrySet())
    <button class="quiet" data-file="${document.getKey()}">${document.getValue()}</button>
  @endfor
  <button class="quiet">Source</button>
</div>
<div id="sources">
  @if(!page.note().isEmpty())<p class="muted">${page.note()}</p>@endif
  @for(var source : page.sources().entrySet())
    <h2 class="name"><code>${source.getKey()}</code></h2>
    <div class="listing">
      <pre class="gutter" aria-hidden="true">@for(int line = 1; line <= source.getValue().size(); line++)<span>${line}</span>@endfor</pre>
      <pre tabindex="0"><code class="language-java">${String.join("\n", source.getValue())}</code></pre>
    </div>
  @endfor
</div>
<div id="methods">
  @for(var method : page.methods().entrySet())
    <div class="spread"><code class="name">${method.getKey()}</code> <span>${Show.points(method.getValue().score())} <span class="muted">/ ${Show.points(method.getValue().maxScore())}</span></span></div>
  @endfor
</div>
