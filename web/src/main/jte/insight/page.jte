@import org.pathmark.report.Words
@param org.pathmark.web.insight.InsightRoutes.View page
!{var failing = page.failing();}
!{var courseAssignment = failing.courseAssignment();}
!{boolean byHand = courseAssignment.handMarking().hasParts();}
@template.course.heading(member = page.member(), courseAssignment = courseAssignment, tab = "/insights")
@template.gradebook.changes(changes = page.changes())
<div class="tiles">
    <p class="card"><strong>${page.grades().points().size()}</strong> of ${Words.count(page.students(), "student")} graded${page.excused() == 0 ? "" : ", " + page.excused() + " excused"}</p>
    <p class="card"><strong>${page.grades().median()}</strong> median grade</p>
    @if(byHand)
        <p class="card"><strong>${page.unmarked()}</strong> still to mark</p>
        <p class="card"><strong>${page.automatic().median()}</strong> median automatic score</p>
    @endif
    <p class="card"><strong>${page.notStarted().size()}</strong> not started</p>
    <p class="card"><strong>${page.stuck().size()}</strong> stuck</p>
</div>
<section class="card" id="reteach">
    <h2>What to reteach</h2>
    @for(var group : failing.byDiagnosis())
        <div class="case lead">
            <a href="${failing.link("diagnosis", group)}"><strong>${Words.percent(failing.share(group))}</strong> (${group.students()})</a>
            <span>${group.text()}</span>
        </div>
    @else
        <p class="muted">${failing.counted() == 0 ? "Once students upload, their commonest mistakes are listed here." : "No counted upload has a known mistake."}${failing.byCase().isEmpty() ? "" : " These cases are failed most often."}</p>
        @for(var group : failing.byCase().stream().limit(3).toList())
            <div class="case lead">
                <a href="${failing.link("failed", group)}"><strong>${Words.percent(failing.share(group))}</strong> (${group.students()})</a>
                <span class="name">${failing.labels().label(group.id())}</span>
            </div>
        @endfor
    @endfor
</section>
<div class="halves">
    @if(!page.grades().points().isEmpty())@template.insight.histogram(title = byHand ? "Grades that are fully marked" : "Grades", chart = page.grades().chart())@endif
    @if(byHand && !page.automatic().points().isEmpty())@template.insight.histogram(title = "Automatic scores", chart = page.automatic().chart())@endif
    @if(page.arrivals() != null)@template.insight.histogram(title = "Uploads over time", chart = page.arrivals())@endif
    @template.insight.who(title = "Not started", meaning = "They have sent nothing.", filter = "not+started", courseAssignment = courseAssignment, people = page.notStarted())
    @template.insight.who(title = "Stuck", meaning = "Their last three uploads gained nothing.", filter = "stuck", courseAssignment = courseAssignment, people = page.stuck())
</div>
@if(failing.counted() > 0)
    <section class="card" id="rates">
        <h2>Pass rate by case</h2>
        <div class="bars tall">
            @for(var group : failing.byCase())
                <a class="name" href="${failing.link("failed", group)}">${failing.labels().label(group.id())}</a>
                @template.report.bar(share = 1 - failing.share(group))
                <span class="number">${Words.percent(1 - failing.share(group))}</span>
            @endfor
        </div>
        <p class="muted">Today's cases, among the counted uploads that ran each, the most often failed first. Nobody failed ${Words.count(failing.unfailed(), "other case")}.</p>
    </section>
@endif
