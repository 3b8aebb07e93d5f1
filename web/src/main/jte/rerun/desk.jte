@import org.pathmark.report.Status
@import org.pathmark.report.Words
@param org.pathmark.web.rerun.DeskRoutes.View page
!{var member = page.member();}
!{var failing = page.failing();}
<h1>Desk</h1>
@template.lms.waiting(downloads = page.downloads())
<section class="card" id="requests">
    <h2>Regrade requests</h2>
    <div class="tall">
    @for(var request : page.requests())
        <div class="case">
            !{var about = page.courseAssignment(request.assignment());}
            @template.people.name(person = page.people().get(request.authorId()), link = "/submissions/" + request.submission() + "#remarks")
            <span class="muted">${about.title()}, ${member.time(request.at())}</span>
            @if(page.unread().opened().stream().anyMatch(notice -> notice.isOnUpload(request.submission())))<span class="tag new">new</span>@endif
            <p class="written">${request.body()}</p>
            @if(about.handMarking().hasParts())
                <p class="row">
                    <a href="/submissions/${request.submission()}">Automatic result</a>
                    @for(var rubric : about.handMarking().rubrics())
                        <a href="${about.path()}/marking/${rubric.part()}/${request.authorId()}">Mark on ${rubric.part()}</a>
                    @endfor
                </p>
            @endif
        </div>
    @else
        <p class="muted">None is waiting.</p>
    @endfor
    </div>
</section>
@if(!page.ungraded().isEmpty())
    <section class="card" id="mishaps">
        <h2>Faults, and rejections after the deadline</h2>
        <div class="tall">
        @for(var entry : page.ungraded())
            <div class="spread case">
                <span>@template.people.name(person = entry.student(), link = "/submissions/" + entry.upload().id()) <span class="muted">${entry.courseAssignment().title()}, sent ${member.time(entry.upload().at())}</span></span>
                <form class="row" method="post" action="/submissions/${entry.upload().id()}/dismiss" hx-boost="true">
                    <span class="tag bad">${entry.upload().status() == Status.ERROR ? "fault of the grader" : "rejected"}</span>
                    <button class="link">Dismiss</button>
                </form>
            </div>
        @endfor
        </div>
    </section>
@endif
@if(!page.reruns().isEmpty())
    <section class="card" id="reruns">
        <h2>Reruns</h2>
        <div class="tall">
        @for(var rerun : page.reruns())
            <div class="spread case">
                <span>
                    <a href="${rerun.path()}">Rerun ${rerun.id()}: ${rerun.title()}</a>
                    @if(rerun.author() != null)<span class="muted">for</span> @template.people.name(person = page.people().get(rerun.author()))@endif
                    <br><small>${page.courseAssignment(rerun.order().assignment()).title()}. Asked for by ${rerun.requester()}, ${member.time(rerun.requestedAt())}</small>
                </span>
                <span class="tag ${rerun.status().equals("staged") ? "warn" : ""}">${rerun.status()}</span>
            </div>
        @endfor
        </div>
    </section>
@endif
@if(failing != null)
    !{String path = failing.courseAssignment().path();}
    <h2>Failed cases</h2>
    <nav class="tabs" aria-label="Assignment">
        @for(var courseAssignment : page.courseAssignments())
            @template.page.tab(name = courseAssignment.title(), to = "?assignment=" + courseAssignment.id(), at = "?assignment=" + failing.courseAssignment().id())
        @endfor
    </nav>
    <p class="muted">In the upload that counts, for ${Words.count(failing.counted(), "student")}.</p>
    <section class="card" id="diagnoses">
        <h3>By diagnosis</h3>
        @for(var group : failing.byDiagnosis())
            <div class="case lead">
                <a href="${failing.link("diagnosis", group)}">${Words.count(group.students(), "student")}</a>
                <span>${group.text()}</span>
            </div>
        @else
            <p class="muted">No failure has a known cause.</p>
        @endfor
    </section>
    <form class="card" id="by-case" method="post" action="${path}/reruns" hx-boost="true">
        <h3>By case</h3>
        <div class="tall">
        @for(var group : failing.byCase())
            <div class="spread case">
                <label class="check name"><input type="radio" name="case" value="${group.id()}" required> ${failing.labels().label(group.id())}</label>
                <a hx-boost="false" href="${failing.link("failed", group)}">${group.text()}</a>
            </div>
        @else
            <p class="muted">No case is failed.</p>
        @endfor
        </div>
        @if(!failing.byCase().isEmpty())
            <div class="filters">
                @template.rerun.limits()
                <button>Rerun this case for the class</button>
            </div>
        @endif
    </form>
    <form class="card spread" method="post" action="${path}/reruns" hx-boost="true">
        <span>${page.changes().uploads() > 0 ? page.changes().text() + " A regrade would apply today's." : failing.outdated() > 0 ? "Grades from an older version: " + failing.outdated() + "." : "Every grade is from the current version."} A regrade is staged like any rerun.</span>
        <button class="quiet">Regrade with version ${failing.courseAssignment().current().number()}</button>
    </form>
@endif
