@import org.pathmark.web.page.Show
@param org.pathmark.web.course.CourseRoutes.Desk page
@template.page.layout(title = page.offering().title(), viewer = page.member().viewer(), content = @`
    <nav aria-label="Breadcrumb"><a href="/">${page.member().title()}</a></nav>
    <div class="spread">
        <h1>${page.offering().title()} <span class="muted">${Show.points(page.offering().maxScore())} points, version ${page.offering().edition()}</span></h1>
        @if(page.member().isInstructor())
            <a class="button quiet" href="${page.offering().path()}/settings">Change settings</a>
        @endif
    </div>
    <section class="card">
        <h2>Send your solution</h2>
        <form class="spread" method="post" action="${page.offering().path()}/submissions" enctype="multipart/form-data">
            <label>A jar, a zip of your project, or your .java files <input type="file" name="file" multiple required></label>
            <button>Upload and grade</button>
        </form>
        <p class="muted">
            The <a href="${page.offering().path()}/kit.zip">starter kit</a> is a Maven project that checks the visible cases on your own machine.
            Without Maven, compile <a href="${page.offering().path()}/Solution.java">Solution.java</a> against
            <a href="${page.offering().path()}/pathmark-api.jar">pathmark-api.jar</a>.
        </p>
    </section>
    @if(!page.attempts().isEmpty())
        @template.submission.history(title = "Your submissions", attempts = page.attempts(), staff = page.member().isStaff(), current = 0)
    @endif
    <article class="card">
        $unsafe{page.handout()}
    </article>
    <section class="card">
        <h2>The interface, and the types that it uses</h2>
        !{String first = page.sources().keySet().stream().findFirst().orElse("");}
        @for(var source : page.sources().entrySet())
            <details class="case" open="${source.getKey().equals(first)}">
                <summary><code>${source.getKey()}</code></summary>
                <pre tabindex="0">${source.getValue()}</pre>
            </details>
        @endfor
    </section>
`)
