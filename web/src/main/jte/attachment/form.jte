@import org.pathmark.course.submission.FileList
@import org.pathmark.report.Words
@import org.pathmark.submit.FileNames
@param org.pathmark.course.assignment.CourseAssignment courseAssignment
@param org.pathmark.course.grade.UploadPreview uploadPreview
!{var asked = courseAssignment.handMarking().files();}
!{var late = uploadPreview.scored().lateness();}
@if(!late.closedOut())
    @if(late.isLate())
        <p class="notice warn">
            A new or changed file now is ${Words.count(late.daysLate(), "day")} late, ${FileList.cost(late)}.
            @if(uploadPreview.lateDaysNeeded() > 0)
                It spends ${uploadPreview.lateDaysNeeded()} of the ${Words.count(uploadPreview.lateDaysLeft(), "late day")} that you have left.
            @endif
            Sent here, it replaces any earlier one. Your code keeps its score.
        </p>
    @endif
    <form class="filters" method="post" action="${courseAssignment.path()}/files" enctype="multipart/form-data" hx-boost="true" hx-disabled-elt="find button">
        <input type="hidden" name="cost" value="${uploadPreview.cost()}">
        <label>Add or replace a file. It uses no attempt. <input type="file" name="file" multiple required></label>
        @if(asked.stream().map(FileNames::extension).distinct().count() < asked.size())
            <label>Which file is it? <select name="name"><option value="">Go by its name</option>@for(var name : asked)<option>${name}</option>@endfor</select></label>
        @endif
        <div><button>Send the file</button> <progress class="busy" aria-label="Sending"></progress></div>
    </form>
@endif
