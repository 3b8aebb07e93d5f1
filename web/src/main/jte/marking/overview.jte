@param org.pathmark.web.marking.MarkingRoutes.View page
!{var asked = page.listed().asked();}
!{var member = asked.staff();}
!{boolean anonymous = asked.pseudonyms().inUse();}
<link rel="stylesheet" href="/assets/marking.css">
@template.course.heading(member = member, courseAssignment = asked.courseAssignment(), tab = "/marking")
@for(var list : page.parts())
  @template.marking.progress(list = list)
@endfor
@template.marking.list(page = page)
<section class="card" id="names">
  <h2>Names</h2>
  <p>${anonymous ? "The marking pages show a pseudonym in place of each name. A name that a student wrote inside a file still shows." : "The marking pages show students' names."}</p>
  @if(member.isInstructor())
    <form method="post" action="${asked.courseAssignment().path()}/marking" hx-boost="true">
      <input type="hidden" name="anonymous" value="${String.valueOf(!anonymous)}">
      <button class="quiet">${anonymous ? "Show names" : "Mark without names"}</button>
    </form>
  @endif
</section>
@template.marks.exchange(member = member, courseAssignment = asked.courseAssignment())
