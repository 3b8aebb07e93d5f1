@param org.pathmark.web.course.CourseRoutes.Home page
<div class="spread">
    <h1>Your courses</h1>
    <a href="/join">Join with a code</a>
</div>
@template.notice.list(courses = page.courses())
@if(!page.due().isEmpty())
    <section class="card" id="due">
        <h2>Due next</h2>
        @for(var due : page.due())
            <div class="spread case">
                <span><a href="${due.grade().courseAssignment().path()}">${due.grade().courseAssignment().title()}</a> <span class="tag warn">${due.countdown()}</span><br><small>${due.member().title()}, ${due.member().time(due.due())}</small></span>
                <span>@template.course.standing(grade = due.grade())</span>
            </div>
        @endfor
    </section>
@endif
@for(var course : page.courses())
    <section class="card">
        <div class="spread">
            <h2><a href="${course.member().path()}">${course.member().title()}</a></h2>
            @if(course.member().isStaff())
                <div class="row">
                    <a class="button quiet" href="${course.member().path()}/desk">Desk@template.notice.count(count = course.unread().requests())</a>
                    <a class="button quiet" href="${course.member().path()}/gradebook">Gradebook</a>
                </div>
            @endif
        </div>
        @template.course.assignments(course = course)
    </section>
@else
    <p class="card muted">${page.archived().isEmpty() ? "You are not in any course yet." : "All of your courses are archived."} ${page.viewer().admin() ? "Make one under Administration." : "Ask your instructor for a join code."}</p>
@endfor
@if(!page.archived().isEmpty())
    <details class="card" id="archived" open="${page.courses().isEmpty()}">
        <summary>${org.pathmark.report.Words.count(page.archived().size(), "archived course")}</summary>
        @for(var member : page.archived())
            <div class="case name"><a href="${member.path()}">${member.title()}</a> <span class="muted">${member.course()}</span></div>
        @endfor
    </details>
@endif
