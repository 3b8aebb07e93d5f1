@import org.pathmark.report.Status
@import org.pathmark.report.Words
@import org.pathmark.course.Show
@param String title
@param org.pathmark.course.people.Membership member
@param org.pathmark.course.grade.Grade grade
@param java.util.List<org.pathmark.course.people.Person> team
@param long current = 0
@param String view = ""
@param org.pathmark.course.notice.Unread unread = org.pathmark.course.notice.Unread.NONE
@if(!grade.scoredUploads().isEmpty())
    <section class="card" id="history">
        <h2>${title}</h2>
        <table>
            <thead><tr><th>Sent</th><th>File</th><th class="number">${grade.work().isPartial() ? "Visible score" : "Score"}</th></tr></thead>
            <tbody>
            @for(int at = grade.scoredUploads().size() - 1; at >= 0; at--)
                !{var scored = grade.scoredUploads().get(at);}
                !{var upload = scored.upload();}
                <tr>
                    <td>
                        <a href="/submissions/${upload.id()}${view}" aria-current="${upload.id() == current ? "page" : null}">${member.time(upload.at())}</a>
                        @if(upload.trial())
                            <span class="tag">trial</span>
                        @elseif(scored.lateness().closedOut())
                            <span class="tag bad">after closing</span>
                        @elseif(scored.isLate())
                            <span class="tag warn">${Words.count(scored.lateness().daysLate(), "day")} late</span>
                        @endif
                        @if(scored.equals(grade.counted()))
                            <span class="tag good">counts</span>
                        @endif
                        @template.notice.tags(lines = unread.onUpload(upload.id()))
                    </td>
                    <td class="name">
                        ${upload.fileName()}
                        @for(var person : team)
                            @if(team.size() > 1 && person.id() == upload.author())
                                <span class="muted">by @template.people.name(person = person)</span>
                            @endif
                        @endfor
                        @if(at > 0)
                            !{var before = grade.scoredUploads().subList(0, at).reversed().stream().filter(older -> older.upload().status() == Status.GRADED).findFirst().orElse(grade.scoredUploads().get(at - 1));}
                            !{double gain = upload.status() == Status.GRADED && before.upload().status() == Status.GRADED ? scored.points().subtract(before.points()).doubleValue() : 0;}
                            <a class="aside" href="/submissions/${upload.id()}/since/${before.upload().id()}${view}">what changed${gain == 0 ? "" : (gain > 0 ? ": +" : ": −") + Show.points(Math.abs(gain))}</a>
                        @endif
                    </td>
                    <td class="number">${upload.status() == Status.GRADED ? Show.points(upload.score()) : upload.isUndecided() ? "to take or withdraw" : upload.status().toString()}</td>
                </tr>
            @endfor
            </tbody>
        </table>
    </section>
@endif
