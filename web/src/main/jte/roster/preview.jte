@import org.pathmark.report.Words
@param org.pathmark.web.roster.RosterPlan plan
!{long added = plan.changes().stream().filter(change -> change.before() == null).count();}
<p><strong>${added} to add, ${plan.changes().size() - added} to change, ${plan.unchanged()} unchanged.</strong></p>
@template.page.notes(title = "Rows that will be skipped", lines = plan.skipped())
@if(!plan.changes().isEmpty())
    <div class="wide tall" tabindex="0" role="region" aria-label="Changes">
        <table>
            <thead><tr><th>Name</th><th>Login</th><th>Change</th></tr></thead>
            <tbody>
            @for(var change : plan.changes())
                <tr>
                    <td>${change.after().name()}</td>
                    <td>${change.login()}</td>
                    <td class="prose">${change.summary()} @if(!change.caution().isEmpty())<span class="tag warn">${change.caution()}</span>@endif</td>
                </tr>
            @endfor
            </tbody>
        </table>
    </div>
@endif
@template.page.notes(title = "Students who are not in the file", lines = plan.absent().stream().map(person -> person.identity().toString()).toList())
@if(!plan.absent().isEmpty())
    <p><label class="check"><input type="checkbox" name="drop"> Drop ${Words.count(plan.absent().size(), "student")} not in the file. Their work is kept.</label></p>
@endif
<input type="hidden" name="digest" value="${plan.digest()}">
<p><button>Import</button></p>
