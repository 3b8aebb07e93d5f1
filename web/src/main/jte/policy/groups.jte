@import java.util.stream.Collectors
@import org.pathmark.course.group.Group
@param org.pathmark.web.policy.GroupRoutes.View page
!{int size = page.courseAssignment().rules().groupSize();}
@template.course.heading(member = page.member(), courseAssignment = page.courseAssignment(), tab = "/groups")
<form class="card" method="post" action="${page.courseAssignment().path()}/groups" hx-boost="true">
    <h2>${org.pathmark.report.Words.count(page.groups().stream().filter(group -> group.members().size() > 1).count(), "group")}</h2>
    <p class="muted">A group shares all its members' uploads, earlier ones too, and its marks, attempts and longest extension. Each member spends their own late days. Anyone who is not listed works alone.</p>
    <p class="muted">
        @if(size > 1)
            Students may form groups of up to ${size}. They cannot change a line that you add or change, and a student on a line of their own is kept alone.
        @else
            To let students form their own, set a size under <a href="${page.courseAssignment().path()}/rules" hx-boost="false">Rules</a>.
        @endif
    </p>
    @template.page.was(shown = page.groups())
    <fieldset disabled="${!page.member().isInstructor()}">
        <label>One group to a line, as logins, emails or student ids
            <textarea name="groups" rows="12" spellcheck="false">${page.groups().stream().map(group -> Group.logins(page.members(group))).collect(Collectors.joining("\n"))}</textarea>
        </label>
        <p><button>Save the groups</button></p>
    </fieldset>
</form>
@if(!page.groups().isEmpty())
    <section class="card" id="groups">
        <h2>By name</h2>
        @for(var group : page.groups())
            <div class="spread case">
                <span>@template.people.names(people = page.members(group))</span>
                @if(group.selfMade())<span class="tag">formed by students</span>@elseif(group.members().size() == 1)<span class="tag">kept alone</span>@endif
            </div>
        @endfor
    </section>
@endif
