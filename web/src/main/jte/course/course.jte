@param org.pathmark.web.course.CourseRoutes.Course page
<div class="spread">
    <h1>Assignments</h1>
    @if(page.member().isInstructor())
        <a class="button" href="${page.member().path()}/publish">Publish an assignment</a>
    @endif
</div>
<section class="card">@template.course.assignments(course = page)</section>
