@param org.pathmark.course.people.Membership member
@param org.pathmark.course.assignment.CourseAssignment courseAssignment
!{boolean released = courseAssignment.handMarking().released();}
<section class="card" id="release">
    <h2>Release</h2>
    <p>${released ? "Students see their marks, and each change at once." : "Students see no mark or comment until an instructor releases them."}</p>
    @if(member.isInstructor())
        <form method="post" action="${courseAssignment.path()}/marks/release" hx-boost="true">
            <input type="hidden" name="release" value="${String.valueOf(!released)}">
            <button class="${released ? "quiet" : null}">${released ? "Keep marks back again" : "Release marks"}</button>
        </form>
    @endif
</section>
<form class="card" id="import" method="post" action="${courseAssignment.path()}/marks/import" enctype="multipart/form-data" hx-boost="true">
    <h2>Marks in a spreadsheet</h2>
    <p class="muted"><a href="${courseAssignment.path()}/marks.csv" hx-boost="false">Download the marks</a>, fill them in, and import the file. An empty cell changes nothing.</p>
    <div class="filters">
        <label>CSV file or workbook <input type="file" name="file" required></label>
        <button class="quiet">Preview the import</button>
    </div>
</form>
