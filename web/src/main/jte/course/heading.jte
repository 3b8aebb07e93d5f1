@import org.pathmark.web.page.Show
@param org.pathmark.web.access.Membership member
@param org.pathmark.web.offering.Offering offering
@param String tab
!{String at = offering.path() + tab;}
<h1>${offering.title()} <span class="muted">${Show.points(offering.maxScore())} points, version ${offering.current().number()}</span></h1>
@if(member.isStaff())
    <nav class="tabs" aria-label="Assignment">
        @template.page.tab(name = "Handout", to = offering.path(), at = at)
        @template.page.tab(name = "Insights", to = offering.path() + "/insights", at = at)
        @template.page.tab(name = "Grades", to = offering.path() + "/grades", at = at)
        @template.page.tab(name = "Similarity", to = offering.path() + "/similarity", at = at)
        @template.page.tab(name = "Rules", to = offering.path() + "/rules", at = at)
        @template.page.tab(name = "Groups", to = offering.path() + "/groups", at = at)
        @if(member.isInstructor())
            @template.page.tab(name = "LMS files", to = offering.path() + "/lms", at = at)
            @template.page.tab(name = "New version", to = offering.path() + "/settings", at = at)
        @endif
    </nav>
@endif
