@import org.pathmark.course.Fingerprint
@import org.pathmark.course.Show
@import org.pathmark.course.marks.MarkChanges
@import org.pathmark.web.marking.MarkForm
@param org.pathmark.web.marking.WorkRoutes.View page
!{var list = page.list();}
!{var asked = list.asked();}
!{var work = page.work();}
!{var part = work.part();}
!{var rubric = part.rubric();}
!{var entry = part.mark() == null ? null : rubric.entryOf(part.mark());}
<form id="mark" method="post" action="${asked.path(work.student())}" autocomplete="off">
  <input type="hidden" name="mark" value="${part.markId()}">
  <input type="hidden" name="upload" value="${java.util.Objects.toString(part.basis().submission(), "")}">
  <input type="hidden" name="attachment" value="${java.util.Objects.toString(part.basis().attachment(), "")}">
  <div class="moves">
    <button type="button" class="quiet" data-key="ArrowLeft" aria-label="Previous"><kbd>←</kbd></button>
    <button type="button" data-key="z"><kbd>z</kbd> Next unmarked</button>
    <button type="button" class="quiet" data-key="ArrowRight" aria-label="Next"><kbd>→</kbd></button>
  </div>
  <div id="standing" data-live role="status">
    <div class="spread">
      <strong class="total">${work.score()}</strong>
      @if(part.mark() != null)
        <small class="name">Saved by ${list.name(part.mark().marker())}</small>
      @endif
    </div>
    @if(part.lateness().isLate())
      <p class="muted">${Show.points(part.net().orElse(null))} after the rules for late work.</p>
    @endif
    @if(part.changedSince())
      <p class="notice warn">The work has changed since it was marked. <button type="button" class="quiet" data-key="y"><kbd>y</kbd> The mark stands</button></p>
    @endif
    @if(!list.contains(work))
      <p class="notice">This needs no mark: ${work.grade().work().override() != null ? "the grade is excused or overridden" : work.grade().hasWork() ? "the student has left the course" : "there is no work that counts"}.</p>
    @endif
    @if(!page.alsoOpenBy().isEmpty())
      <p class="notice warn name">Also open by ${String.join("; ", page.alsoOpenBy())}.</p>
    @endif
    @if(asked.courseAssignment().handMarking().released())
      <small>Marks are released, so the student sees each change.</small>
    @endif
  </div>
  <div id="items" data-rubric="${Fingerprint.of(rubric)}">
    <input type="hidden" name="outOf" value="${MarkForm.field(rubric.outOf())}">
    @for(int at = 0; at < rubric.items().size(); at++)
      !{var item = rubric.items().get(at);}
      <label class="check">
        <input type="checkbox" name="items" value="${item.id()}" checked="${part.items().contains(item)}" data-key="${at < 9 ? String.valueOf(at + 1) : null}">
        @if(at < 9)<kbd>${at + 1}</kbd>@endif
        <strong>${Show.signed(item.points())}</strong>
        <span class="name">${item.label()}</span>
      </label>
    @else
      <p class="muted">The rubric has no items yet. Add some below, or type a score.</p>
    @endfor
  </div>
  <div class="row actions">
    <button type="button" class="quiet" data-key="f"><kbd>f</kbd> Full marks</button>
    <button type="button" class="quiet" data-key="0"><kbd>0</kbd> Zero</button>
    <button type="button" class="quiet" data-key="x"><kbd>x</kbd> Take back</button>
  </div>
  <div class="numbers">
    <label><span><kbd>a</kbd> Adjust by ±</span> <input name="adjustment" data-key="a" value="${entry == null || entry.adjustment() == 0 ? "" : MarkForm.field(entry.adjustment())}"></label>
    <label><span><kbd>s</kbd> Or set the score</span> <input name="score" data-key="s" inputmode="decimal" value="${entry == null || entry.score() == null ? "" : MarkForm.field(entry.score())}"></label>
  </div>
  <label><span><kbd>c</kbd> Comment for the student <small><kbd>Esc</kbd> leaves</small></span> <textarea name="comment" data-key="c" rows="3" maxlength="${MarkChanges.LONGEST_COMMENT}">${part.comment()}</textarea></label>
  @if(page.left() != null)
    <p class="muted name" id="left">Before this: <a href="${asked.path(page.left().student())}">${page.left().title()}</a>, <span class="tag ${page.left().part().isMarked() ? "good" : "warn"}">${page.left().score()}</span></p>
  @endif
</form>
