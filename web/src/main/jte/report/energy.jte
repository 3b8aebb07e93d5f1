@import org.pathmark.report.Words
@import org.pathmark.web.report.Plot
@param org.pathmark.report.Picture.Energy it
!{var plot = org.pathmark.web.report.Charts.of(it);}
!{String summary = "Over " + Words.count(it.steps(), "step") + ", the energy went from " + Words.number(it.current().get(0)) + " to " + Words.number(it.current().get(it.current().size() - 1)) + ". The lowest was " + Words.number(it.lowest().get(it.lowest().size() - 1)) + (Double.isNaN(it.returned()) ? "." : ", and it returned " + Words.number(it.returned()) + ".");}
<figure>
    @template.report.axes(plot = plot, summary = summary, marks = @`
        <polyline class="line own" points="${plot.line(it.current())}"/>
        <polyline class="line dashed" points="${plot.line(it.lowest())}"/>
        @if(!Double.isNaN(it.returned()))<circle class="now" cx="${Plot.RIGHT}" cy="${plot.y(it.returned())}" r="6"/>@endif
    `)
    <ul class="legend">
        @template.report.key(shape = "line own", text = "Current")
        @template.report.key(shape = "line dashed", text = "Lowest so far")
        @template.report.key(shape = "now", text = "Returned")
    </ul>
    <figcaption>${summary}</figcaption>
</figure>
