@import org.pathmark.course.Show
@param org.pathmark.course.people.Membership member
@param org.pathmark.course.assignment.CourseAssignment courseAssignment
@param String tab
!{String at = courseAssignment.path() + tab;}
<h1>${courseAssignment.title()} <span class="muted">${Show.points(courseAssignment.maxScore())} points, version ${courseAssignment.current().number()}</span></h1>
@if(member.isStaff())
    <nav class="tabs" aria-label="Assignment">
        @template.page.tab(name = "Handout", to = courseAssignment.path(), at = at)
        @template.page.tab(name = "Insights", to = courseAssignment.path() + "/insights", at = at)
        @template.page.tab(name = "Grades", to = courseAssignment.path() + "/grades", at = at)
        @if(courseAssignment.handMarking().hasParts())
      @template.page.tab(name = "Marking", to = courseAssignment.path() + "/marking", at = at)
    @endif
    @template.page.tab(name = "Similarity", to = courseAssignment.path() + "/similarity", at = at)
        @template.page.tab(name = "Rules", to = courseAssignment.path() + "/rules", at = at)
        @template.page.tab(name = "Groups", to = courseAssignment.path() + "/groups", at = at)
        @if(member.isInstructor())
            @template.page.tab(name = "LMS files", to = courseAssignment.path() + "/lms", at = at)
            @template.page.tab(name = "New version", to = courseAssignment.path() + "/settings", at = at)
        @endif
    </nav>
@endif
