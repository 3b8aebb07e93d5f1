@import org.pathmark.course.Show
@param org.pathmark.web.lms.ExportRoutes.ExportView page
<label>Column to fill in
    <select name="column">
        <option value="">Choose one</option>
        @template.page.options(values = page.columns().stream().map(column -> column.heading()).toList(), chosen = page.chosen() == null ? "" : page.chosen().heading())
    </select>
</label>
@if(page.filled() != null)
    <p><strong>${org.pathmark.report.Words.count(page.filled().written(), "grade")} to write</strong>, out of ${page.chosen().outOf().orElse(Show.points(page.courseAssignment().maxScore()))}.</p>
    @if(page.courseAssignment().handMarking().hasParts() && !page.courseAssignment().handMarking().released())
        <p class="notice warn">The grades include marks that you have not released here. Your LMS may show them to students.</p>
    @endif
    <input type="hidden" name="digest" value="${page.digest()}">
    @template.page.notes(title = "Grades in the file that would be replaced", lines = page.filled().replaced())
    @template.page.notes(title = "Rows left as they are", lines = page.filled().notes())
    <p><button>Download the filled file</button></p>
@endif
