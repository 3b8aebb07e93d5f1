@param org.pathmark.course.submission.Attempt attempt
@param org.pathmark.course.submission.FileList files
@if(!files.missing().isEmpty() || !files.notes().isEmpty())
    <div class="notice warn name" id="missing">
        @if(!files.missing().isEmpty())
            <strong>Missing: ${String.join(", ", files.missing())}.</strong>
        @endif
        ${String.join(" ", files.notes())}
        @if(!attempt.member().isStaff())
            <a href="${attempt.courseAssignment().path()}#files">Add a file</a> until closing. It uses no attempt.
        @endif
    </div>
@endif
