@param String title
@param String meaning
@param String filter
@param org.pathmark.course.assignment.CourseAssignment courseAssignment
@param java.util.List<org.pathmark.course.people.Person> people
<section class="card">
    <h2>${title}</h2>
    <p class="muted">${meaning}</p>
    @for(var person : people.subList(0, Math.min(8, people.size())))
        <div class="case">@template.people.name(person = person, link = courseAssignment.path() + "/students/" + person.id())</div>
    @else
        <p>Nobody.</p>
    @endfor
    @if(people.size() > 8)<p><a href="${courseAssignment.path()}/grades?show=${filter}">All ${people.size()}</a></p>@endif
</section>
