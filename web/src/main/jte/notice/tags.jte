@param java.util.List<org.pathmark.course.notice.NoticeLine> lines
@for(var line : lines)
    <a class="tag new" href="${line.path()}">${line.text()}</a>
@endfor
