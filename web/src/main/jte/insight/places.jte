@param org.pathmark.web.insight.LeaderboardRoutes.View page
@param String title
@param String rule
@param java.util.List<org.pathmark.web.insight.Leaderboard.Place> places
!{long viewer = page.member().viewer().id();}
<section class="card">
    <h2>${title}</h2>
    <p class="muted">${rule}</p>
    @if(places.isEmpty())
        <p>Nobody has a place yet.</p>
    @else
        <table>
            <thead><tr><th>Rank</th><th>Nickname</th><th class="number">Result</th></tr></thead>
            <tbody>
            @for(int at = 0; at < places.size(); at++)
                !{var place = places.get(at);}
                @if(at < 50 || place.account() == viewer)
                    <tr>
                        <td>${place.rank()}</td>
                        <td class="name">
                            ${place.nickname()}
                            @if(place.account() == viewer)
                                <span class="tag good">you</span>
                            @elseif(page.member().isStaff())
                                <form method="post" action="${page.courseAssignment().path()}/leaderboard/${place.account()}" hx-boost="true"><small>@template.people.name(person = page.people().get(place.account()))</small> <button class="link">Take off</button></form>
                            @endif
                        </td>
                        <td class="number">${place.result()}</td>
                    </tr>
                @endif
            @endfor
            </tbody>
        </table>
    @endif
</section>
