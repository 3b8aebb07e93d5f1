@import org.pathmark.report.Words
@param org.pathmark.web.gradebook.Unsettled unsettled
@if(unsettled.pending() > 0)
    <p class="notice warn">${Words.count(unsettled.pending(), "grade")} may be about to change, since uploads are still being graded. A CSV file would have what is shown now.</p>
@endif
@if(unsettled.unmarked() > 0)
    <p class="notice warn" id="unmarked">Not final: ${Words.count(unsettled.unmarked(), "grade")} with a part that is still to be marked by hand, or has changed since. A CSV file says which.</p>
@endif
