@param org.pathmark.web.marking.WorkRoutes.Conflict page
!{var theirs = page.theirs();}
<dialog class="card" aria-labelledby="question" closedby="none">
  <h2 id="question" tabindex="-1" autofocus>Someone else changed this mark</h2>
  <p>${page.message()}</p>
  @if(theirs.mark() != null)
    @template.marks.entry(part = theirs)
  @endif
  <p class="muted">Your mark is still on the page. Any keys that you typed ahead were dropped.</p>
  <div class="filters">
    <button data-theirs>Keep theirs</button>
    <button class="quiet" data-replaces="${theirs.markId()}">Replace it with mine</button>
    <form method="dialog"><button class="quiet">Look at mine again</button></form>
  </div>
</dialog>
