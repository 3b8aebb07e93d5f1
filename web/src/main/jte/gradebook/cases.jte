@import org.pathmark.report.Verdict
@import org.pathmark.course.Show
@param org.pathmark.web.gradebook.CaseRoutes.View page
!{var query = page.window().query();}
!{var table = page.table();}
!{var labels = table.labels();}
!{var courseAssignment = table.courseAssignment();}
@template.course.heading(member = page.member(), courseAssignment = courseAssignment, tab = "/grades")
@template.gradebook.changes(changes = table.changes())
@template.page.search(query = query, sections = page.book().sections(), kinds = java.util.List.of("missing", "late", "not started", "stuck"), more = @`
    <label>Failed case <select name="failed"><option value="">Any or none</option>@template.page.options(values = table.cases(), chosen = query.get("failed"), label = labels::label)</select></label>
    @if(!query.get("diagnosis").isEmpty())
        <label class="check"><input type="checkbox" name="diagnosis" value="${query.get("diagnosis")}" checked> ${query.get("diagnosis")}</label>
    @endif
`)
<div class="spread">
    <p class="muted">${org.pathmark.report.Words.count(page.window().total(), "student")}, by the upload that counts. ✓ is passed; any other case shows ✗ and the points that it kept.</p>
    <a href="${query.csv()}">Download CSV</a>
</div>
@template.gradebook.pending(unsettled = page.unsettled())
<section class="card wide" tabindex="0" aria-label="Cases">
    <table class="sheet">
        <thead>
        <tr>
            @template.page.sort(query = query, key = "_name", name = "Student")
            @template.page.sort(query = query, key = "_grade", name = "Grade", style = "number")
            <th scope="col">Upload</th>
            @for(var id : table.cases())
                @template.page.sort(query = query, key = id, name = labels.label(id), style = "upright")
            @endfor
        </tr>
        </thead>
        <tbody>
        @for(var row : page.rows())
            !{var grade = row.on(courseAssignment);}
            <tr>
                <th scope="row">@template.people.name(person = row.person())</th>
                @template.gradebook.grade(person = row.person(), grade = grade, now = page.now())
                <td>@if(grade.counted() != null)<a href="/submissions/${grade.counted().upload().id()}">report</a>@endif</td>
                @for(var id : table.cases())
                    !{var cell = table.cell(row, id).orElse(null);}
                    @if(cell == null)<td class="muted">${table.text(row, id)}</td>@elseif(cell.verdict() == Verdict.PASSED)<td class="pass">✓</td>@else<td class="miss" title="${cell.verdict().toString()}">✗${cell.score() > 0 ? Show.points(cell.score()) : ""}</td>@endif
                @endfor
            </tr>
        @else
            <tr><td colspan="${3 + table.cases().size()}" class="muted">Nobody fits these filters.</td></tr>
        @endfor
        </tbody>
    </table>
</section>
@template.page.pager(window = page.window())
