@import org.pathmark.web.page.Show
@param org.pathmark.web.course.CourseRoutes.Desk page
@template.page.layout(title = page.offering().title(), viewer = page.member().viewer(), content = @`
    <nav aria-label="Breadcrumb"><a href="/">${page.member().title()}</a></nav>
    <h1>${page.offering().title()} <span class="muted">${Show.points(page.offering().maxScore())} points</span></h1>
    <section class="card">
        <h2>Send your solution</h2>
        <form class="spread" method="post" action="${page.offering().path()}/submissions" enctype="multipart/form-data">
            <label>A jar, a zip of your project, or your .java files <input type="file" name="file" multiple required></label>
            <button>Upload and grade</button>
        </form>
        <p class="muted">
            Start from <a href="${page.offering().path()}/Solution.java">Solution.java</a>, and compile it against
            <a href="/pathmark-api.jar">pathmark-api.jar</a>: <code>javac -cp pathmark-api.jar Solution.java</code>
        </p>
    </section>
    @if(!page.attempts().isEmpty())
        @template.submission.history(title = "Your submissions", attempts = page.attempts(), staff = page.member().isStaff(), current = 0)
    @endif
    <article class="card">
        $unsafe{page.handout()}
    </article>
`)
