@param org.pathmark.web.course.CourseRoutes.Overview page
!{var member = page.course().member();}
<div class="spread">
    <h1>Assignments</h1>
    @if(member.isInstructor())
        <a class="button" href="${member.path()}/publish">Publish an assignment</a>
    @endif
</div>
@if(!page.validations().isEmpty())
    <section class="card" id="validations">
        <div class="spread">
            <h2>Not published yet</h2>
            <a href="${member.path()}/publish#validations">All validations</a>
        </div>
        @template.publish.validations(member = member, entries = page.validations())
    </section>
@endif
<section class="card">@template.course.assignments(course = page.course())</section>
@if(!page.removed().isEmpty())
    <section class="card" id="removed">
        <h2>Removed</h2>
        <p class="muted">These count for nothing, and only instructors see them here. All of their work is kept.</p>
        @for(var removed : page.removed())
            <form class="spread case" method="post" action="${removed.path()}/restore" hx-boost="true">
                <span class="name">${removed.title()} <span class="muted">${removed.id()}</span></span>
                <button class="quiet">Bring it back</button>
            </form>
        @endfor
    </section>
@endif
