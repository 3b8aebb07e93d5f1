@import java.util.stream.Stream
@import org.pathmark.course.Show
@import org.pathmark.web.marking.Work
@import org.pathmark.web.marking.WorkState
@param org.pathmark.web.marking.MarkingRoutes.View page
!{var list = page.listed();}
!{var asked = list.asked();}
!{var query = page.window().query();}
<section class="card" id="work">
  <h2>Work on ${asked.rubric().part()}</h2>
  <form class="filters" role="search" action="${query.path()}#work">
    <label>Search <input type="search" name="q" value="${query.get("q")}" placeholder="${asked.pseudonyms().inUse() ? "Pseudonym" : "Name"}"></label>
    @if(page.parts().size() > 1)
      <label>Part <select name="part">@template.page.options(values = page.parts().stream().map(part -> part.asked().rubric().part()).toList(), chosen = asked.rubric().part())</select></label>
    @endif
    <label>Show
      <select name="show">
        <option value="">All</option>
        @for(var state : WorkState.values())
          <option value="${state.key()}" selected="${state.key().equals(query.get("show"))}">${state.label()}</option>
        @endfor
      </select>
    </label>
    <label>Share of <select name="marker"><option value="">Anyone</option>@template.page.options(values = Stream.concat(list.staff().stream(), Stream.of(Work.NOBODY)).map(String::valueOf).toList(), chosen = query.get("marker"), label = id -> list.name(Long.parseLong(id)))</select></label>
    <button class="quiet">Filter</button>
  </form>
  <table>
    <thead><tr><th>Work</th><th>Share of</th><th>Marked by</th><th class="number">Score</th></tr></thead>
    <tbody>
      @for(var work : page.rows())
        <tr>
          <th scope="row" class="name">
            <a href="${asked.path(work.student())}">${work.title()}</a>
            @if(work.part().changedSince())<span class="tag warn">changed</span>@endif
            @if(!work.missing().isEmpty())<span class="tag bad">file missing</span>@endif
          </th>
          <td class="name">${work.marker() == Work.NOBODY ? "" : list.name(work.marker())}</td>
          <td class="name">${work.part().mark() == null ? "" : list.name(work.part().mark().marker())}</td>
          <td class="number">${Show.points(work.part().score().orElse(null))}</td>
        </tr>
      @else
        <tr><td colspan="4" class="muted">${list.works().isEmpty() ? "There is no work to mark yet." : "No work fits these filters."}</td></tr>
      @endfor
    </tbody>
  </table>
  @template.page.pager(window = page.window())
</section>
