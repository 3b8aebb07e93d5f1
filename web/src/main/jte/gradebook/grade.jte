@param org.pathmark.course.people.Person person
@param org.pathmark.course.grade.Grade grade
@param java.time.Instant now
!{var latest = grade.latest().map(scored -> scored.upload().status()).filter(status -> status != org.pathmark.report.Status.GRADED);}
<td class="number">
    @if(grade.work().override() != null && !grade.work().isExcused())<span class="tag">set</span>@elseif(grade.isLate())<span class="tag warn">late</span>@endif
    @if(grade.isUnmarked())<span class="tag warn">unmarked</span>@elseif(grade.isChangedSinceMarking())<span class="tag warn">changed since marking</span>@endif
    @if(latest.isPresent())<span class="tag">${latest.get().toString()}</span>@endif
    <a href="${grade.courseAssignment().path()}/students/${person.id()}" class="${grade.text().isEmpty() ? "muted" : null}">${!grade.text().isEmpty() ? grade.text() : grade.isMissingAt(now) ? "missing" : "none"}</a>
</td>
