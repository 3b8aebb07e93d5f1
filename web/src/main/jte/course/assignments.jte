@import org.pathmark.report.Words

@param org.pathmark.web.course.CourseRoutes.Course course
!{var member = course.member();}
@if(course.grades().isEmpty())
    <p class="muted">No assignment is out yet.</p>
@else
    <table>
        <thead><tr><th>Assignment</th><th>Due</th><th class="number">${member.isStaff() ? "The class" : "Your grade"}</th></tr></thead>
        <tbody>
        @for(var grade : course.grades())
            !{var deadline = grade.work().deadline();}
            <tr>
                <td class="name">
                    <a href="${grade.courseAssignment().path()}">${grade.courseAssignment().title()}</a>
                    @template.notice.tags(lines = course.unread().onAssignment(grade.courseAssignment().id()))
                    @if(!grade.courseAssignment().isReleasedAt(course.now()))
                        <span class="tag">out on ${member.time(grade.courseAssignment().rules().release())}</span>
                    @endif
                </td>
                <td>
                    ${deadline.due() == null ? "No deadline" : member.time(deadline.due())}
                    @if(deadline.isClosedAt(course.now()))
                        <span class="tag">closed</span>
                    @elseif(deadline.daysLate(course.now()) > 0 && !member.archived())
                        <span class="tag warn">open for late work</span>
                    @endif
                </td>
                <td class="number">
                    @if(member.isStaff())
                        <a href="${grade.courseAssignment().path()}/insights">Insights</a>
                    @else
                        @template.course.standing(grade = grade)
                    @endif
                </td>
            </tr>
        @endfor
        </tbody>
    </table>
@endif
@if(!member.isStaff() && member.settings().lateDays() > 0)
    <p class="muted">You have ${course.lateDaysLeft()} of ${Words.count(member.settings().lateDays(), "late day")} left.</p>
@endif
