@import org.pathmark.course.Show
@param org.pathmark.course.grade.Grade grade
@param Long student = null
<%-- Staff pass the student, for the links to the marking page. --%>
!{var courseAssignment = grade.courseAssignment();}
@if(grade.awaitsRelease())
    <p class="muted" id="marks">Marked by hand, and not released yet: ${String.join(", ", courseAssignment.handMarking().rubrics().stream().map(rubric -> rubric.part()).toList())}, worth ${Show.points(courseAssignment.handMarking().points())} more points.</p>
@elseif(!grade.parts().isEmpty())
    <section class="card" id="marks">
        <h2>Marked by hand@if(student != null && !courseAssignment.handMarking().released()) <span class="tag">not released</span>@endif</h2>
        @for(var part : grade.parts())
            <div class="spread">
                <h3>
                    @if(student == null)${part.name()}@else<a href="${courseAssignment.path()}/marking/${part.name()}/${student}">${part.name()}</a>@endif
                    @if(student != null && part.changedSince())<span class="tag warn">changed since marking</span>@endif
                </h3>
                <span><strong>${part.score().map(Show::points).orElse("Not marked yet")}</strong> <span class="muted">/ ${Show.points(part.rubric().outOf())}</span></span>
            </div>
            @if(part.mark() != null)
                @template.marks.entry(part = part)
            @endif
        @endfor
    </section>
@endif
