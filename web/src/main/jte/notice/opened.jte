@param org.pathmark.course.notice.Unread unread
@if(!unread.opened().isEmpty())
    <p class="notice" id="opened">Since you last looked: ${String.join(", ", unread.openedLines().stream().map(line -> line.text()).toList())}.</p>
@endif
