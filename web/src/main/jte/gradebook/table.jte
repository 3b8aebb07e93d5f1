@import org.pathmark.web.page.Show
@param org.pathmark.web.gradebook.Gradebook page
@template.page.layout(title = "Score table", viewer = page.member().viewer(), content = @`
    <nav aria-label="Breadcrumb"><a href="/">${page.member().title()}</a></nav>
    <div class="spread">
        <h1>Score table</h1>
        <a class="button" href="/courses/${page.member().course()}/gradebook.csv">Download CSV</a>
    </div>
    <p class="muted">Each student's latest graded submission, hidden cases included. A score leads to its report.</p>
    <section class="card wide" tabindex="0" aria-label="Scores">
        <table>
            <thead>
            <tr>
                <th>Student</th>
                @for(var offering : page.offerings())
                    <th class="number">${offering.title()} <span class="muted">/ ${Show.points(offering.maxScore())}</span></th>
                @endfor
            </tr>
            </thead>
            <tbody>
            @for(var row : page.rows())
                <tr>
                    <th scope="row">${row.name()} <span class="muted">${row.login()}</span></th>
                    @for(var offering : page.offerings())
                        !{var cell = row.cells().get(offering.id());}
                        <td class="number">
                            @if(cell == null)
                                <span class="muted">none</span>
                            @else
                                @if(cell.newer() != null)
                                    <a class="verdict" href="/submissions/${cell.newer().submission()}">latest: ${cell.newer().status().toString()}</a>
                                @endif
                                @if(cell.counted() != null)
                                    <a href="/submissions/${cell.counted().submission()}">${Show.points(cell.counted().score())}</a>
                                @endif
                            @endif
                        </td>
                    @endfor
                </tr>
            @endfor
            </tbody>
        </table>
    </section>
`)
