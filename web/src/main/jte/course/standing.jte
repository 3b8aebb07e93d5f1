@import org.pathmark.course.Show
@param org.pathmark.course.grade.Grade grade
@if(grade.work().isExcused())
    Excused
@elseif(grade.points().isPresent())
    <strong>${grade.text()}</strong> <span class="muted">/ ${Show.points(grade.outOf())}${grade.isPartial() ? " visible" : grade.awaitsRelease() || grade.isUnmarked() ? " so far" : ""}</span>
@else
    <span class="muted">None yet</span>
@endif
