@import org.pathmark.course.Show
@import org.pathmark.web.marking.Work
@import org.pathmark.web.marking.WorkState
@param org.pathmark.web.marking.WorkList list
!{var asked = list.asked();}
!{long viewer = asked.staff().viewer().id();}
!{long left = WorkState.UNMARKED.count(list.own());}
<section class="card" id="part-${asked.rubric().part()}">
  <div class="spread">
    <h2>${asked.rubric().part()} <span class="muted">${Show.points(asked.rubric().outOf())} points</span></h2>
    @if(WorkState.UNMARKED.count(list.works()) > 0)
      <form method="post" action="${asked.path()}">
        <button>${left == 0 ? "Help with other shares" : left == list.own().size() ? "Start marking" : "Continue marking"}</button>
      </form>
    @endif
  </div>
  <div class="tiles counts">
    @for(var state : WorkState.values())
      <a class="card" href="${asked.overview()}&show=${state.key()}#work"><strong>${state.count(list.works())}</strong> ${state.label()}</a>
    @endfor
  </div>
  @if(list.shareOf(Work.NOBODY).size() < list.works().size())
    <table class="shares">
      <thead><tr><th>Share of</th><th class="number">Marked</th><th class="number">Changed since</th></tr></thead>
      <tbody>
        @for(long marker : java.util.stream.Stream.concat(list.staff().stream(), java.util.stream.Stream.of(Work.NOBODY)).toList())
          !{var share = list.shareOf(marker);}
          @if(!share.isEmpty())
            <tr>
              <th scope="row" class="name"><a href="${asked.overview()}&marker=${marker}#work">${list.name(marker)}</a>@if(marker == viewer) <span class="tag">you</span>@endif</th>
              <td class="number"><progress max="${share.size()}" value="${WorkState.MARKED.count(share)}" aria-hidden="true"></progress><span class="whole">${WorkState.MARKED.count(share)} of ${share.size()}</span></td>
              <td class="number">${WorkState.CHANGED.count(share)}</td>
            </tr>
          @endif
        @endfor
      </tbody>
    </table>
  @endif
  @template.marking.rubric(asked = asked, boost = true)
  @if(asked.staff().isInstructor())
    @template.marking.sharing(list = list)
  @endif
</section>
