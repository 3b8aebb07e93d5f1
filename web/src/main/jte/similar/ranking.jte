@import org.pathmark.report.Words
@param org.pathmark.web.similar.SimilarityRoutes.View page
!{String path = page.courseAssignment().path() + "/similarity";}
@template.course.heading(member = page.member(), courseAssignment = page.courseAssignment(), tab = "/similarity")
<section class="card">
    <p>
        ${Words.count(page.compared(), "upload")} compared, one for each student or group${page.withSolutions() ? ", with each other and with the solutions that come with the assignment" : ""}.
        A high share is a reason to look, and no proof: short textbook methods come out alike by themselves. Nothing here changes a grade.
    </p>
    <p class="row">
        <a href="${path}${page.withSolutions() ? "?among=classmates" : ""}">${page.withSolutions() ? "Compare classmates only" : "Compare with the assignment's solutions too"}</a>
        <a href="${page.courseAssignment().path()}/sources.zip">Download the sources for JPlag or MOSS</a>
    </p>
    @if(!page.groups().isEmpty() && page.window().page() == 1)
        !{int shown = Math.min(10, page.groups().size());}
        <div id="groups">
            <h2>Uploads that share code together</h2>
            <p class="muted">It may also come from a lecture, a book or a library. The pairs below leave out what is listed here.</p>
            @template.similar.groups(groups = page.groups().subList(0, shown), path = path, compared = page.compared())
            @if(shown < page.groups().size())
                <details class="case">
                    <summary>${page.groups().size() - shown} more, with less code in common</summary>
                    @template.similar.groups(groups = page.groups().subList(shown, page.groups().size()), path = path, compared = page.compared())
                </details>
            @endif
        </div>
        <h2>Pairs</h2>
    @endif
    @if(page.pairs().isEmpty())
        <p class="muted">No ${page.groups().isEmpty() ? "" : "other "}two share a quarter of their code, leaving out the starter's and short pieces that many have.</p>
    @else
        <div class="wide" tabindex="0" role="region" aria-label="Pairs">
            <table>
                <thead><tr><th>Shared</th><th>Upload of</th><th>Is like</th><th>Fingerprints</th></tr></thead>
                <tbody>
                @for(var pair : page.pairs())
                    <tr>
                        <td><a href="${path}/${pair.compared().upload().id()}/${pair.otherId()}">${Math.round(100 * pair.share())}%</a></td>
                        <td>${pair.compared().names()}</td>
                        <td>${pair.other()}</td>
                        <td>${pair.shared()}</td>
                    </tr>
                @endfor
                </tbody>
            </table>
        </div>
        @template.page.pager(window = page.window())
    @endif
</section>
