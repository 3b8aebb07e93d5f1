@import org.pathmark.web.marking.RubricForm
@param org.pathmark.web.marking.RequestedPart asked
@param boolean boost
!{var rubric = asked.rubric();}
!{int count = rubric.items().size();}
<details class="case rubric">
  <summary>Edit the rubric <span class="muted">${org.pathmark.report.Words.count(count, "item")}</span></summary>
  <form class="stack" method="post" action="${asked.courseAssignment().path()}/rubrics/${rubric.part()}" hx-boost="${String.valueOf(boost)}" autocomplete="off">
    @template.page.was(shown = rubric)
    <label>Marks start from
      <select name="start">
        <option value="full">Full marks: items subtract</option>
        <option value="zero" selected="${rubric.fromZero()}">Zero: items add</option>
      </select>
    </label>
    @for(int at = 0; at < Math.max(count + 1, RubricForm.NEW_ROWS); at++)
      !{var item = at < count ? rubric.items().get(at) : null;}
      !{String key = item == null ? "new" + (at - count + 1) : String.valueOf(item.id());}
      <fieldset class="item" aria-label="Item ${at + 1}">
        <label class="label">${item == null ? "New item" : "Item"} <input name="label-${key}" value="${item == null ? "" : item.label()}" maxlength="${RubricForm.LONGEST_LABEL}" required="${item != null}"></label>
        <label>Points <input name="points-${key}" value="${item == null ? "" : RubricForm.field(item)}" size="5" required="${item != null}"></label>
        <label>Place <input name="place-${key}" value="${at + 1}" size="2" inputmode="numeric"></label>
        @if(item != null)
          <label class="check"><input type="checkbox" name="remove-${key}"> Remove</label>
        @endif
      </fieldset>
    @endfor
    <small>Write + or - for points that go the other way. Students see the items that they got, and a change reaches all who have the item.</small>
    <div><button class="quiet">Save the rubric</button></div>
  </form>
</details>
