@import org.pathmark.report.Words
@param java.util.List<org.pathmark.web.similar.Review.Ring> groups
@param String path
@param int compared
@for(var group : groups)
    !{var first = group.members().getFirst();}
    <details class="case">
        <summary class="name">
            <strong>${group.members().size()} uploads share ${Math.round(100 * group.share())}%</strong>
            <span class="muted">${Words.count(group.shared(), "fingerprint")}</span>
            @if(2 * group.members().size() > compared)<span class="tag">most of the class</span>@endif
            <br>${group.someNames()}
        </summary>
        <p>Show beside <a href="/submissions/${first.upload().id()}">the upload of ${first.names()}</a>:</p>
        <p class="row">
            @for(var member : group.members().subList(1, group.members().size()))
                <a class="name" href="${path}/${first.upload().id()}/${member.upload().id()}">${member.names()}</a>
            @endfor
        </p>
    </details>
@endfor
