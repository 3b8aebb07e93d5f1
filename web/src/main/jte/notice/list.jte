@param java.util.List<org.pathmark.web.course.CourseRoutes.Course> courses
@if(courses.stream().anyMatch(each -> !each.unread().left().isEmpty()))
    <section class="card" id="notices">
        <h2>New</h2>
        @for(var course : courses)
            @for(var line : course.unread().lines())
                <div class="case"><a href="${line.path()}">${line.title()}: ${line.text()}</a><br><small>${course.member().title()}</small></div>
            @endfor
        @endfor
    </section>
@endif
