@param org.pathmark.web.review.ReviewRoutes.SourceView page
!{var attempt = page.attempt();}
@template.submission.heading(attempt = attempt, title = "Source", tab = "/source")
<p>${page.listing().note()} <a href="${attempt.path()}/file">Download the upload</a></p>
@template.attachment.documents(attempt = attempt, documents = page.documents())
@for(var file : page.listing().files().entrySet())
    !{String name = file.getKey().substring(file.getKey().lastIndexOf('/') + 1);}
    <section class="card">
        <h2><code>${file.getKey()}</code></h2>
        <div class="listing">
            <pre class="gutter" aria-hidden="true">@for(int line = 1; line <= file.getValue().size(); line++)<span id="${name}:${line}">${line}</span>@endfor</pre>
            <pre tabindex="0"><code class="language-java">${String.join("\n", file.getValue())}</code></pre>
        </div>
        @template.submission.remarks(member = attempt.member(), remarks = page.remarks().stream().filter(remark -> remark.place().startsWith(name + ":")).toList())
        @if(!attempt.asStudent())
            <form class="filters" method="post" action="${attempt.path()}/comments" hx-boost="true">
                <input type="hidden" name="file" value="${name}">
                @template.page.once()
                <label>Line <input type="number" name="line" min="1" max="${file.getValue().size()}" required></label>
                <label class="grow">Comment, which the student sees <input name="body" maxlength="4000" required></label>
                <button class="quiet">Comment</button>
            </form>
        @endif
    </section>
@endfor
@template.review.highlight()
