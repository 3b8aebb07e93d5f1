@param org.pathmark.web.review.ReviewRoutes.SourceView page
!{var attempt = page.attempt();}
@template.submission.heading(attempt = attempt, title = "Source", tab = "/source")
<p>${page.listing().note()} <a href="${attempt.path()}/file">Download the upload</a></p>
@template.attachment.documents(attempt = attempt, documents = page.documents())
!{var comments = new org.pathmark.web.review.LineComments(page.listing(), page.remarks());}
@if(!comments.unplaced().isEmpty())
    <section class="card" id="unplaced">
        <h2>Other comments</h2>
        <p class="muted">Each is on a line that is not listed here, or on one of several files with the same name.</p>
        @template.submission.remarks(attempt = attempt, remarks = comments.unplaced(), inSource = true)
    </section>
@endif
!{var names = new java.util.HashSet<String>();}
@for(var file : page.listing().files().entrySet())
    !{String name = file.getKey().substring(file.getKey().lastIndexOf('/') + 1);}
    !{boolean anchored = names.add(name);}
    <section class="card source">
        <h2><code>${file.getKey()}</code></h2>
        @for(var passage : comments.passages(file.getKey()))
            <div class="listing${passage.comments().isEmpty() ? "" : " commented"}">
                <pre class="gutter" aria-hidden="true">@for(int line = passage.first(); line < passage.first() + passage.lines().size(); line++)<span id="${anchored ? name + ":" + line : null}">${line}</span>@endfor</pre>
                <pre tabindex="0"><code class="passage">${String.join("\n", passage.lines())}${"\n"}</code></pre>
            </div>
            @template.submission.remarks(attempt = attempt, remarks = passage.comments(), inSource = true)
        @endfor
        @if(!attempt.asStudent())
            <form class="filters" method="post" action="${attempt.path()}/comments" hx-boost="true">
                <input type="hidden" name="file" value="${file.getKey()}">
                @template.page.once()
                <label>Line <input type="number" name="line" min="1" max="${file.getValue().size()}" required></label>
                <label class="grow">Comment, which the student sees <input name="body" maxlength="4000" required></label>
                <button class="quiet">Comment</button>
            </form>
        @endif
    </section>
@endfor
@template.review.highlight()
