@import org.pathmark.report.Words
@param org.pathmark.drawing.Illustrated view
@param org.pathmark.family.problem.picture.Divergence it
<figure class="full">
    <table class="routes">
        <thead><tr><th scope="col">Your states</th><th scope="col">Ours</th></tr></thead>
        <tbody>
            @for(int at = 0; at < it.route().size(); at++)
                @if(at == 1 && it.skipped() > 0)
                    <tr><td colspan="2" class="between">⋮ ${Words.count(it.skipped(), "more state")}</td></tr>
                @endif
                @template.family.problem.picture.pair(pair = it.route().get(at), arrow = "↓")
            @endfor
        </tbody>
        @if(!it.moves().isEmpty())
            <tbody class="choices">
                <tr><td colspan="2" class="between">The moves from there</td></tr>
                @for(var move : it.moves())
                    @template.family.problem.picture.pair(pair = move, arrow = "↳")
                @endfor
                @if(it.movesLeftOut() > 0)
                    <tr><td colspan="2" class="between">⋮ ${Words.count(it.movesLeftOut(), "more move")}</td></tr>
                @endif
            </tbody>
        @endif
    </table>
    <figcaption>Each of your states is beside the one of ours that it seems to stand for. If a pair does not belong together, look at the move that led to it.</figcaption>
</figure>
