@import org.pathmark.web.marking.ShareRoutes
@param org.pathmark.web.marking.WorkList list
!{var shares = list.shares();}
!{String action = list.asked().courseAssignment().path() + "/shares/" + list.asked().rubric().part();}
!{boolean shared = !shares.evenly().isEmpty() || !shares.bySection().isEmpty();}
<details class="case sharing">
  <summary>Share the work <span class="muted">${!shared ? "not shared" : shares.evenly().isEmpty() ? "shared by section" : "shared evenly"}</span></summary>
  <p class="muted">A share says where "Next unmarked" leads. Anyone on the staff may still mark anything.</p>
  <div class="halves">
    <form class="card" method="post" action="${action}" hx-boost="true">
      <input type="hidden" name="way" value="evenly">
      <fieldset>
        <legend>Evenly among</legend>
        @for(long marker : list.staff())
          <label class="check name"><input type="checkbox" name="marker" value="${marker}" checked="${shares.evenly().contains(marker)}"> ${list.name(marker)}</label>
        @endfor
      </fieldset>
      <p class="muted">They keep what they have marked, and split the rest.</p>
      <button class="quiet">Share evenly</button>
    </form>
    @if(list.sections().stream().anyMatch(section -> !section.isEmpty()))
      <form class="card stack" method="post" action="${action}" hx-boost="true">
        <input type="hidden" name="way" value="section">
        @for(String section : list.sections())
          <label class="name">${section.isEmpty() ? "No section" : section}
            <select name="${ShareRoutes.fieldOf(section)}">
              <option value="">Nobody</option>
              @template.page.options(values = list.staff().stream().map(String::valueOf).toList(), chosen = String.valueOf(shares.bySection().get(section)), label = id -> list.name(Long.parseLong(id)))
            </select>
          </label>
        @endfor
        <div><button class="quiet">Share by section</button></div>
      </form>
    @endif
  </div>
  @if(shared)
    <form method="post" action="${action}" hx-boost="true">
      <input type="hidden" name="way" value="none">
      <button class="quiet">Stop sharing</button>
    </form>
  @endif
</details>
