@import org.pathmark.report.Words
@import org.pathmark.course.Show
@param org.pathmark.web.course.CourseRoutes.Handout page
!{var courseAssignment = page.grade().courseAssignment();}
!{var uploadPreview = page.uploadPreview();}
!{boolean staff = page.member().isStaff();}
@template.course.heading(member = page.member(), courseAssignment = courseAssignment, tab = "")
@template.notice.opened(unread = page.unread())
@if(page.askingToJoin() > 0)
    <p class="notice warn" id="asking"><a href="${courseAssignment.path()}/group">${Words.count(page.askingToJoin(), "request")} to join your group</a></p>
@endif
<section class="card" id="upload">
    <h2>${staff ? "Try a solution" : "Send your solution"}</h2>
    @template.course.terms(member = page.member(), work = page.grade().work(), team = page.team())
    @if(!staff && page.member().archived())
        <p class="notice">An archived course takes no uploads.</p>
    @elseif(!staff && uploadPreview.refusal().isPresent())
        <p class="notice">${uploadPreview.refusal().get()}</p>
    @else
        @if(!staff && uploadPreview.scored().isLate())
            <p class="notice warn">
                An upload now is ${Words.count(uploadPreview.scored().lateness().daysLate(), "day")} late.
                @if(uploadPreview.lateDaysNeeded() > 0)
                    Whatever it scores, it spends ${uploadPreview.lateDaysNeeded()} of the ${Words.count(uploadPreview.lateDaysLeft(), "late day")} that you have left.
                @endif
                ${uploadPreview.scored().lateness().penaltyPercent().signum() > 0 ? "It loses " + Show.points(uploadPreview.scored().lateness().penaltyPercent()) + "% of its score." : "It has no penalty."}
            </p>
        @endif
        @if(!page.namedClasses().isEmpty())
            <p>Each upload is graded alone, so send everything together: <code>${String.join(", ", page.namedClasses())}</code>, and any other classes of yours.</p>
        @endif
        @if(!courseAssignment.handMarking().files().isEmpty())
            <p>Also hand in <code>${String.join(", ", courseAssignment.handMarking().files())}</code>: with your code@if(!staff), or <a href="#files">separately</a>@endif.</p>
        @endif
        <form method="post" action="${courseAssignment.path()}/submissions" enctype="multipart/form-data" hx-boost="true" hx-disabled-elt="find button">
            <input type="hidden" name="cost" value="${uploadPreview.cost()}">
            <input type="hidden" name="known" value="${page.grade().work().uploads().stream().mapToLong(upload -> upload.id()).max().orElse(0)}">
            <label class="drop">Drop a jar, a zip of your project, or your .java files here <input type="file" name="file" multiple required></label>
            <button>Upload and grade</button> <progress class="busy" aria-label="Sending"></progress>
        </form>
        @if(!staff && (uploadPreview.attemptsLeft().isPresent() || uploadPreview.attemptsLeftToday().isPresent()))
            <p>
                ${uploadPreview.attemptsLeft().map(left -> Words.count(left, "attempt") + " left in all.").orElse("")}
                ${uploadPreview.attemptsLeftToday().map(left -> Words.count(left, "attempt") + " left today.").orElse("")}
                A rejected upload uses none.
            </p>
        @endif
    @endif
    <p class="muted">
        The <a href="${courseAssignment.path()}/kit.zip">starter kit</a> is a Maven project that checks the visible cases on your own machine.
        Without Maven, compile ${page.starter().endsWith(".zip") ? "the sources in " : ""}<a href="${courseAssignment.path()}/${page.starter().equals("Solution.java") ? "Solution.java" : "starter"}">${page.starter()}</a> against
        <a href="${courseAssignment.path()}/pathmark-api.jar">pathmark-api.jar</a>.
        @if(page.ranked())There is a <a href="${courseAssignment.path()}/leaderboard">leaderboard</a>, for those who want it.@endif
    </p>
</section>
@if(!staff)
    @template.attachment.list(member = page.member(), courseAssignment = courseAssignment, files = page.files(), team = page.team(), notes = page.files().notes(), form = @`
        @if(!page.member().archived())@template.attachment.form(courseAssignment = courseAssignment, uploadPreview = uploadPreview)@endif
    `)
@endif
@if(!staff && !page.grade().isNotStarted())
    @template.course.arithmetic(member = page.member(), grade = page.grade(), title = "Your grade")
    @template.marks.parts(grade = page.grade())
@endif
@template.submission.history(title = "Your uploads", member = page.member(), unread = page.unread(), grade = page.grade(), team = page.team())
<article class="card">
    $unsafe{page.html()}
</article>
<section class="card">
    <h2>${page.namedClasses().isEmpty() ? "The interface, and the types that it uses" : "The classes to write, and the types that they use"}</h2>
    !{String first = page.sources().keySet().stream().findFirst().orElse("");}
    @for(var source : page.sources().entrySet())
        <details class="case" open="${source.getKey().equals(first)}">
            <summary><code>${source.getKey()}</code></summary>
            <pre tabindex="0">${source.getValue()}</pre>
        </details>
    @endfor
</section>
