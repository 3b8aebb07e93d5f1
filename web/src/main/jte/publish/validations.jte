@param org.pathmark.course.people.Membership member
@param java.util.List<org.pathmark.course.publication.PublicationEntry> entries
@for(var entry : entries)
    !{String subject = entry.subject().isEmpty() ? "A validation" : entry.subject();}
    <div class="spread case">
        <span class="name">
            @if(entry.overtaken())${subject}@else<a href="${entry.publication().path()}">${subject}</a>@endif
            @if(entry.at() != null)<br><small>${entry.by()}, ${member.time(entry.at())}</small>@endif
        </span>
        <span class="tag ${entry.state().equals("failed") ? "bad" : entry.publication().isStaged() && !entry.overtaken() ? "warn" : ""}">${entry.state()}</span>
    </div>
@endfor
