@import org.pathmark.db.LmsDownloads.State
@import org.pathmark.report.Words
@param org.pathmark.web.lms.StagingRoutes.View page
!{var download = page.download();}
!{int files = download.uploads().size();}
!{String assignment = page.member().path() + "/assignments/" + download.assignment();}
<h1>Download ${download.id()} <span class="muted">${download.assignment()}</span></h1>
<p class="muted">${Words.count(files, "upload")}@if(download.isStaged()), ${download.fresh()} of them new@endif@if(!download.alone().isEmpty()), and ${Words.count(download.alone().size(), "named file")} with no code@endif. Sent ${page.member().time(download.sentAt())}.</p>
<div class="notice spread">
    @if(download.state() == State.APPLIED)
        <span role="status"><strong>Applied.</strong> Its uploads are under <a href="${assignment}/grades">Grades</a>.</span>
    @elseif(download.state() == State.DISCARDED)
        <span role="status"><strong>${files == 0 && download.alone().isEmpty() ? "No file became an upload." : "Discarded."}</strong> It changed nothing.</span>
    @elseif(download.pending() > 0)
        <span role="status" hx-get="${download.path()}" hx-trigger="every 500ms" hx-select="#count"><span id="count"><progress aria-label="Uploads graded" value="${files - download.pending()}" max="${files}"></progress> ${files - download.pending()} of ${files} graded. No grade moves until you apply it, here or from the desk.</span></span>
    @else
        <span role="status"><strong>Staged.</strong> Students see nothing of it. Applying it would move ${Words.count(page.preview().moves().size(), "grade")}.</span>
    @endif
    @if(download.isStaged() && page.member().isInstructor())
        <div class="row">
            <form method="post" action="${download.path()}/discard" hx-boost="true"><button class="quiet">Discard</button></form>
            @if(download.pending() == 0)
                <form id="apply" method="post" action="${download.path()}/apply" hx-boost="true"><input type="hidden" name="confirm" value="${page.preview().digest()}"><button>Apply</button></form>
            @endif
        </div>
    @endif
</div>
@if(!page.preview().moves().isEmpty() || !page.idle().isEmpty() || !page.lateDays().isEmpty() || !page.alone().isEmpty() || !download.leftOut().isEmpty())
    <div class="card">
        @template.preview.effects(preview = page.preview(), course = page.member().path(), then = "If applied")
        @template.page.notes(title = "Uploads that would not count", lines = page.idle())
        @template.page.notes(title = "Late days that would change", lines = page.lateDays())
        @template.page.notes(title = "Named files with no code", lines = page.alone())
        @template.page.notes(title = "Left out", lines = download.leftOut())
    </div>
@endif
