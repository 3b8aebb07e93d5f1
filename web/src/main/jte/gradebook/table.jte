@import org.pathmark.course.Show
@param org.pathmark.web.gradebook.GradebookRoutes.View page
!{var query = page.window().query();}
<div class="spread">
    <h1>Gradebook</h1>
    <a class="button quiet" href="${query.csv()}">Download CSV</a>
</div>
@template.page.search(query = query, sections = page.book().sections(), kinds = java.util.List.of("missing", "late", "unmarked"))
@template.gradebook.pending(unsettled = page.unsettled())
<section class="card wide" tabindex="0" aria-label="Grades">
    <table class="sheet">
        <thead>
        <tr>
            @template.page.sort(query = query, key = "_name", name = "Student")
            @template.page.sort(query = query, key = "_section", name = "Section")
            @for(var courseAssignment : page.book().courseAssignments())
                @template.page.sort(query = query, key = courseAssignment.id(), name = courseAssignment.title(), note = "of " + Show.points(courseAssignment.maxScore()), style = "number prose")
            @endfor
        </tr>
        </thead>
        <tbody>
        @for(var row : page.rows())
            <tr>
                <th scope="row">@template.people.name(person = row.person(), link = page.member().path() + "/people/" + row.person().id())</th>
                <td>${row.person().place().section()}</td>
                @for(var grade : row.transcript().grades())
                    @template.gradebook.grade(person = row.person(), grade = grade, now = page.now())
                @endfor
            </tr>
        @else
            <tr><td colspan="${2 + page.book().courseAssignments().size()}" class="muted">${page.book().rows().isEmpty() ? "There are no students yet. Import a roster under People." : "Nobody fits these filters."}</td></tr>
        @endfor
        </tbody>
    </table>
</section>
@template.page.pager(window = page.window())
