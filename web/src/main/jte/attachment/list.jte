@import org.pathmark.report.Words
@param org.pathmark.course.people.Membership member
@param org.pathmark.course.assignment.CourseAssignment courseAssignment
@param org.pathmark.course.submission.FileList files
@param java.util.List<org.pathmark.course.people.Person> team
@param java.util.List<String> notes = java.util.List.of()
@param gg.jte.Content form = null
!{String path = courseAssignment.path() + "/files/";}
@if(!files.entries().isEmpty())
    <section class="card" id="files">
        <h2>Files to hand in</h2>
        @for(var entry : files.entries())
            !{var counting = entry.counting();}
            <div class="case">
                @if(counting == null)
                    <strong class="name">${entry.name()}</strong> <span class="tag bad">missing</span>
                @else
                    <a class="name" href="${path}${counting.attachment().id()}"><strong>${entry.name()}</strong></a>
                    @template.attachment.copy(member = member, copy = counting, team = team)
                @endif
                @if(!entry.others().isEmpty())
                    <details>
                        <summary class="muted">${Words.count(entry.others().size(), "other version")}, not to be marked</summary>
                        <ul>
                            @for(var copy : entry.others())
                                <li><a class="name" href="${path}${copy.attachment().id()}">${entry.name()}</a> @template.attachment.copy(member = member, copy = copy, team = team)</li>
                            @endfor
                        </ul>
                    </details>
                @endif
            </div>
        @endfor
        @for(var note : notes)
            <p class="notice warn name">${note}</p>
        @endfor
        @if(form != null)${form}@endif
    </section>
@endif
