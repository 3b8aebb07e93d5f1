@param org.pathmark.web.publish.PublishRoutes.Choice page
!{String course = "/courses/" + page.member().course();}
<h1>Publish an assignment</h1>
<section class="card">
    <h2>Pick a built-in</h2>
    <p class="muted">Next you can set its points, hidden cases, limits and feedback, and add your own instance files.</p>
    <table>
        <thead><tr><th>Assignment</th><th>Students write</th></tr></thead>
        <tbody>
        @for(var builtIn : page.builtIns())
            <tr>
                <td><a href="${course}/publish/${builtIn.id()}">${builtIn.title()}</a></td>
                <td><code>${String.join(", ", builtIn.settings().points().keySet())}</code></td>
            </tr>
        @endfor
        </tbody>
    </table>
</section>
<section class="card">
    <h2>Or send your own</h2>
    <form class="spread" method="post" action="${course}/publications" enctype="multipart/form-data" hx-boost="true">
        @template.page.once()
        <label>A zip or jar of your project <input type="file" name="file" required></label>
        <label>Release to students, or empty for at once <input type="datetime-local" name="release"></label>
        <button>Validate and publish</button>
    </form>
    <p class="muted">
        <code>pathmark assignment new DIR</code> makes a project to start from, and with <code>--tests</code> one that is graded by your own
        JUnit 5 tests. If the course already has an
        assignment with its id, this publishes a new version, which keeps what you have set under New version.
    </p>
</section>
@if(!page.validations().isEmpty())
    <section class="card" id="validations">
        <h2>Latest validations</h2>
        @template.publish.validations(member = page.member(), entries = page.validations())
    </section>
@endif
