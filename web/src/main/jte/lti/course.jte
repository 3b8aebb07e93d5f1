@import org.pathmark.report.Words
@param org.pathmark.web.lti.CourseLmsRoutes.View page
!{String path = page.member().path() + "/lms";}
!{var connection = page.connection();}
<h1>LMS</h1>
@if(connection == null)
    <section class="card">
        <p>This course is not connected to an LMS. Once an administrator has registered yours, add a link to Pathmark in your course there, and follow it.</p>
        <p class="muted">Without that, each assignment's "LMS files" tab exchanges grades by file.</p>
    </section>
@else
    <section class="card">
        <h2>Grades sent to ${connection.link().getTitle()} <span class="muted">in ${connection.platform().getName()}</span></h2>
        <p>${page.waiting() == 0 ? "The LMS has every grade that students can see." : "Not there yet: " + Words.count(page.waiting(), "grade") + "."}</p>
        @for(var courseAssignment : page.courseAssignments())
            <p class="spread case">
                <span>${courseAssignment.title()}</span>
                <span class="muted">${page.linked().contains(courseAssignment.id()) ? "Sent as grades change" : "Not sent: link to it in the LMS, and open the link once"}</span>
            </p>
            @if(page.linked().contains(courseAssignment.id()) && page.partial().contains(courseAssignment.id()))
                <p class="notice warn">The LMS has partial grades for ${courseAssignment.title()}, on its visible cases alone, because it has no deadline. <a href="${courseAssignment.path()}/rules">Set one, or release the hidden cases</a>, and the full grades follow.</p>
            @endif
        @endfor
        @template.page.notes(title = "Students whom the LMS has not named yet, whose grades wait", lines = page.strangers())
    </section>
    @if(!page.failures().isEmpty())
        <form class="card" id="failures" method="post" action="${path}/retry" hx-boost="true">
            <h2>Failed deliveries</h2>
            <div class="wide" tabindex="0" role="region" aria-label="Failed deliveries">
                <table>
                    <thead><tr><th>Student</th><th>Assignment</th><th>Grade</th><th>Tries</th><th>Why</th><th>Next try</th></tr></thead>
                    <tbody>
                    @for(var failure : page.failures())
                        <tr>
                            <td>@template.people.name(person = failure.student())</td>
                            <td>${failure.assignment()}</td>
                            <td>${failure.grade()}</td>
                            <td>${failure.last().getFailures()}</td>
                            <td class="prose">${failure.last().getReason()}</td>
                            <td>${page.member().time(failure.last().getRetryAt())}</td>
                        </tr>
                    @endfor
                    </tbody>
                </table>
            </div>
            <p class="row">
                <button class="quiet">Try them now</button>
                @if(page.member().isInstructor())
                    <button class="quiet" hx-post="${path}/forget" hx-confirm="Stop sending anyone's grades to these columns?">These were deleted in the LMS</button>
                @endif
            </p>
        </form>
    @endif
    @if(page.member().isInstructor())
        <form class="card" method="post" action="${path}/roster" hx-boost="true">
            <h2>Roster</h2>
            <p><label class="check"><input type="checkbox" name="drop"> Drop students whom the LMS does not list. Their work is kept.</label></p>
            <button>Fetch the roster</button>
        </form>
        <form class="card" method="post" action="${path}/disconnect" hx-boost="true" hx-confirm="Stop launches from the LMS, and stop sending grades?">
            <button class="quiet">Disconnect from the LMS</button>
        </form>
    @endif
@endif
