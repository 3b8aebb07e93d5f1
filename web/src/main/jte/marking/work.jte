@import org.pathmark.course.Show
@import org.pathmark.report.Words
@import org.pathmark.web.marking.WorkState
@param org.pathmark.web.marking.WorkRoutes.View page
!{var list = page.list();}
!{var asked = list.asked();}
!{var work = page.work();}
!{var upload = work.upload().orElse(null);}
!{var own = list.own();}
<link rel="stylesheet" href="/assets/marking.css">
<script src="/highlight/highlight.min.js" defer></script>
<script src="/assets/marking.js" type="module"></script>
<div id="marking" data-ahead="${page.ahead()}" data-upload="${upload == null ? null : asked.path(work.student()) + "/uploads/" + upload.upload().id()}">
  <div class="spread">
    <h1 class="name">${work.title()}</h1>
    <p class="name">
      <a href="${asked.overview()}">${asked.courseAssignment().title()}: ${asked.rubric().part()}</a>
      <span class="muted" id="progress" data-live>${WorkState.MARKED.count(own)} of ${own.size()} marked${own.size() < list.works().size() ? " in your share" : ""}</span>
    </p>
  </div>
  <div class="workspace">
    <section class="card" aria-label="The work">
      @for(String name : work.missing())
        <p class="notice bad">${name} is missing.</p>
      @endfor
      <div class="spread">
        <div class="row" id="files">
          @for(var file : work.part().files())
            <button class="quiet" data-file="${asked.path(work.student(), file)}">${file.attachment().name()}@if(file.lateness().isLate()) <span class="tag warn">${Words.count(file.lateness().daysLate(), "day")} late</span>@endif</button>
          @endfor
        </div>
        <span class="row"><small><kbd>v</kbd> next file</small> <a id="download" hidden>Download</a></span>
      </div>
      <div id="viewer" tabindex="0" role="region" aria-label="File"></div>
    </section>
    <div class="side">
      <section class="card" aria-label="Mark">
        @template.marking.mark(page = page)
        @template.marking.rubric(asked = asked, boost = false)
      </section>
      <section class="card" id="automatic">
        <div class="spread">
          <h2>Automatic result</h2>
          @if(work.grade().counted() != null)
            <span><strong>${Show.points(work.grade().counted().points())}</strong> <span class="muted">/ ${Show.points(work.grade().work().outOf())}</span></span>
          @endif
        </div>
        @if(work.grade().counted() == null)
          <p class="muted">${upload == null ? "There is no upload." : "No upload has been graded."}</p>
        @elseif(work.grade().counted().isLate())
          <p><span class="tag warn">${Words.count(work.grade().counted().lateness().daysLate(), "day")} late</span></p>
        @endif
        <div id="methods"></div>
        @if(upload != null && !asked.pseudonyms().inUse())
          <p><a href="/submissions/${upload.upload().id()}">The whole report</a></p>
        @endif
      </section>
    </div>
  </div>
</div>
