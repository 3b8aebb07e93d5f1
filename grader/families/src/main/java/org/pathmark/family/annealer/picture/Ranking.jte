@import java.util.List
@import org.pathmark.report.Words
@import org.pathmark.family.annealer.picture.AnnealerLayout
@param org.pathmark.family.annealer.picture.Ranking it
!{var plot = AnnealerLayout.of(it);}
!{String summary = "Each dot is a solution. A right energy " + (it.better().objective() < it.worse().objective() ? "rises" : "falls") + " from each to the next on its right. The two marked ✕, of " + it.measure() + " " + Words.number(it.better().objective()) + " and " + Words.number(it.worse().objective()) + ", have the energies " + Words.number(it.better().energy()) + " and " + Words.number(it.worse().energy()) + ".";}
<figure>
@template.drawing.axes(plot = plot, summary = summary, marks = @`
<path class="point" d="${AnnealerLayout.marks(it.points(), plot, "h0")}"/>
<path class="wrong" d="${AnnealerLayout.marks(List.of(it.better(), it.worse()), plot, "m-6 -6l12 12m0 -12l-12 12")}"/>
`)
<figcaption>${summary}</figcaption>
</figure>
