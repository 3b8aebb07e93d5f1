@import org.pathmark.catalog.Settings.HiddenCases
@import org.pathmark.report.Feedback
@import org.pathmark.course.Show
@param org.pathmark.web.publish.SettingsForm page
!{var settings = page.assignmentPackage().settings();}
!{String noun = !page.assignmentPackage().hasTests() ? "method" : page.judged() ? "method or test class" : "test class";}
<h1>${settings.title()}</h1>
@if(page.staged() != null)
    <p class="notice warn">A new version is valid, and <a href="${page.staged()}">waits to be confirmed</a>.</p>
@endif
@if(page.revising())
    <p class="muted">This publishes a new version. Submissions so far keep the version that they were graded with, until you regrade them at the desk.</p>
@endif
<form method="post" action="${page.action()}" enctype="multipart/form-data" hx-boost="true">
    @template.page.once()
    @template.page.was(shown = page.version())
    <section class="card fields">
        <label>Title <input name="title" value="${settings.title()}" maxlength="200" required></label>
        @if(!page.revising())
            <label>Id, for its address <input name="id" value="${settings.id()}" pattern="[a-z0-9][a-z0-9\-]*" maxlength="64" required></label>
            <label>Release to students, or empty for at once <input type="datetime-local" name="release"></label>
        @endif
    </section>
    <section class="card">
        <h2>Points</h2>
        <p class="muted">A ${noun} that is worth 0 is not graded.@if(!page.stated().isEmpty()) Where its tests state their points, leave the field empty to use those.@endif</p>
        <div class="fields">
            @for(var method : page.points().entrySet())
                !{Double own = page.stated().get(method.getKey());}
                <label><code>${method.getKey()}</code> <input type="number" name="points.${method.getKey()}" value="${page.field(method.getKey())}" placeholder="${own == null ? null : Show.points(own) + ", as its tests state"}" min="0" max="999" step="0.01" required="${own == null}"></label>
            @endfor
        </div>
        @if(page.judged())
            <label>Weights <textarea name="policy" rows="3" spellcheck="false">${String.join("\n", settings.policy().lines())}</textarea><small>One to a line. <code>weight.heuristic/admissible=30</code> gives those cases 30% of their method's points, and <code>weight.aStar/trap/diamond=0</code> switches one off. With <code>treeSearch=aStar</code>, that search needs no closed set.</small></label>
        @endif
    </section>
    <section class="card">
        <h2>Marked by hand</h2>
        <p class="muted">These points come on top of those above.@if(!settings.manual().isEmpty()) Empty a part's field to remove it.@endif</p>
        <div class="fields">
            @for(var part : settings.manual().entrySet())
                <label><code>${part.getKey()}</code> <input type="number" name="manual.${part.getKey()}" value="${Show.points(part.getValue())}" min="0.01" max="999" step="0.01"></label>
            @endfor
            <label>A new part <input name="newPart" maxlength="32"><small>Such as report</small></label>
            <label>Its points <input type="number" name="newPoints" min="0.01" max="999" step="0.01"></label>
            <label>Files to ask for <input name="files" value="${String.join(", ", settings.files())}"><small>Such as report.pdf, with commas between them</small></label>
        </div>
    </section>
    <section class="card">
        <h2>Cases and limits</h2>
        <div class="fields">
            <label>Hidden cases
                <select name="hiddenCases">
                    <option value="hidden" selected="${settings.hiddenCases() == HiddenCases.HIDDEN}">Count them, and hide them</option>
                    <option value="shown" selected="${settings.hiddenCases() == HiddenCases.SHOWN}">Count them, and show them</option>
                    <option value="none" selected="${settings.hiddenCases() == HiddenCases.NONE}">Leave them out</option>
                </select>
            </label>
            <label>A failed case shows
                <select name="feedback">
                    <option value="hints" selected="${settings.feedback() == Feedback.HINTS}">A counterexample and a hint</option>
                    <option value="counterexamples" selected="${settings.feedback() == Feedback.COUNTEREXAMPLES}">A counterexample</option>
                    <option value="verdicts" selected="${settings.feedback() == Feedback.VERDICTS}">Only that it failed</option>
                </select>
            </label>
            <label>${page.judged() ? "Seconds for each method" : "Seconds, of which a test has ¾"} <input type="number" name="secondsPerMethod" value="${settings.limits().methodTime().toSeconds()}" min="1" max="120" required></label>
            <label>Heap, in MiB <input type="number" name="heapMegabytes" value="${settings.limits().heapMegabytes()}" min="128" max="2048" required></label>
        </div>
    </section>
    @if(page.judged())
        <section class="card">
            <h2>Your own instances</h2>
            <p class="muted">
                Boards or mazes in text, Moving AI .map with .scen, TSPLIB .tsp, DIMACS .gr with .co, or CSV roads with their
                places. Each is added to the methods that are graded on its kind.
            </p>
            <div class="fields">
                <label>Visible <input type="file" name="visible" multiple></label>
                <label>Hidden <input type="file" name="hidden" multiple></label>
            </div>
            @for(var own : page.assignmentPackage().instances())
                <p><label class="check"><input type="checkbox" name="remove" value="${own.name()}"> Remove ${own.name()}${own.hidden() ? " (hidden)" : ""}</label></p>
            @endfor
        </section>
    @endif
    <button>Validate and publish</button>
</form>
