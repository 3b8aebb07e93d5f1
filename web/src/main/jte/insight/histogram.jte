@param String title
@param org.pathmark.web.insight.Histogram chart
!{var plot = chart.plot();}
<section class="card">
    <h2>${title}</h2>
    @template.report.axes(plot = plot, summary = title + ". The numbers follow in text.", marks = @`
        @for(int bin = 0; bin < chart.counts().size(); bin++)<path class="fill" d="${plot.box(bin + 0.06, bin + 0.94, 0, chart.counts().get(bin))}"/>@endfor
        @if(chart.mark() != null)
            <path class="line dashed" d="M${plot.x(chart.mark())} ${plot.y(0)}V${plot.y(plot.up().most())}"/>
            <text class="end halo" x="${plot.x(chart.mark()) - 4}" y="${plot.y(plot.up().most()) + 6}">due</text>
        @endif
    `)
    <details>
        <summary class="muted">The same in text</summary>
        <ul>@for(int bin = 0; bin < chart.counts().size(); bin++)<li>${chart.labels().get(bin)}: ${chart.counts().get(bin)}</li>@endfor</ul>
    </details>
</section>
