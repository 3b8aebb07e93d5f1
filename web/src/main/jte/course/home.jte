@import org.pathmark.web.page.Show
@param org.pathmark.web.course.CourseRoutes.Home page
@template.page.layout(title = "Your courses", viewer = page.viewer(), content = @`
    <h1>Your courses</h1>
    @for(var course : page.courses())
        <section class="card">
            <div class="spread">
                <h2>${course.member().title()}</h2>
                <div class="spread">
                    @if(course.member().isInstructor())
                        <a class="button quiet" href="/courses/${course.member().course()}/publish">Publish an assignment</a>
                    @endif
                    @if(course.member().isStaff())
                        <a class="button" href="/courses/${course.member().course()}/gradebook">Score table</a>
                    @endif
                </div>
            </div>
            <table>
                <thead><tr><th>Assignment</th><th class="number">Points</th><th>Your latest submission</th></tr></thead>
                <tbody>
                @for(var offering : course.offerings())
                    !{var latest = course.latest(offering);}
                    <tr>
                        <td><a href="${offering.path()}">${offering.title()}</a></td>
                        <td class="number">${Show.points(offering.maxScore())}</td>
                        <td>
                            @if(latest.isPresent())
                                <a href="/submissions/${latest.get().id()}">${Show.time(latest.get().submittedAt())}</a>, ${latest.get().status().toString()}
                            @else
                                <span class="muted">None yet</span>
                            @endif
                        </td>
                    </tr>
                @endfor
                </tbody>
            </table>
        </section>
    @else
        <p class="muted">You are not in any course yet.</p>
    @endfor
`)
