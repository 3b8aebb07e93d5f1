@import org.pathmark.report.Status
@import org.pathmark.report.Words
@import org.pathmark.web.page.Show
@param String title
@param org.pathmark.web.access.Membership member
@param org.pathmark.web.grade.Grade grade
@param java.util.List<org.pathmark.web.roster.Person> team
@param long current = 0
@param String view = ""
@if(!grade.marks().isEmpty())
    <section class="card" id="history">
        <h2>${title}</h2>
        <table>
            <thead><tr><th>Sent</th><th>File</th><th class="number">${grade.work().isPartial() ? "Visible score" : "Score"}</th></tr></thead>
            <tbody>
            @for(int at = grade.marks().size() - 1; at >= 0; at--)
                !{var mark = grade.marks().get(at);}
                !{var upload = mark.upload();}
                <tr>
                    <td>
                        <a href="/submissions/${upload.id()}${view}" aria-current="${upload.id() == current ? "page" : null}">${member.time(upload.at())}</a>
                        @if(mark.closedOut())
                            <span class="tag bad">after closing</span>
                        @elseif(mark.isLate())
                            <span class="tag warn">${Words.count(mark.daysLate(), "day")} late</span>
                        @endif
                        @if(mark.equals(grade.counted()))
                            <span class="tag good">counts</span>
                        @endif
                    </td>
                    <td class="name">
                        ${upload.fileName()}
                        @for(var person : team)
                            @if(team.size() > 1 && person.id() == upload.author())
                                <span class="muted">by ${person.name()}</span>
                            @endif
                        @endfor
                        @if(at > 0)
                            <a class="aside" href="/submissions/${upload.id()}/since/${grade.marks().get(at - 1).upload().id()}${view}">what changed</a>
                        @endif
                    </td>
                    <td class="number">${upload.status() == Status.GRADED ? Show.points(upload.score()) : upload.status().toString()}</td>
                </tr>
            @endfor
            </tbody>
        </table>
    </section>
@endif
