@import org.pathmark.report.Words
@import org.pathmark.family.annealer.picture.AnnealerLayout
@param org.pathmark.family.annealer.picture.Cooling it
!{var plot = AnnealerLayout.energies(it);}
!{var points = AnnealerLayout.points(it, plot);}
!{String summary = "The mean energy went from " + Words.number(it.energies().getFirst()) + " to " + Words.number(it.energies().getLast()) + ". After the start, each dot is a twentieth of the steps. They are best spent where the line falls.";}
<figure>
@template.drawing.axes(plot = plot, summary = summary, marks = @`
@if(!points.isEmpty())
<path class="line" d="M${String.join("L", points)}"/>
<path class="point" d="M${String.join("h0M", points)}h0"/>
@endif
`)
<figcaption>${summary}</figcaption>
</figure>
!{var shares = AnnealerLayout.acceptance(it);}
!{String accepted = "Of the proposals that would raise the energy, " + Words.percent(it.accepted().getFirst()) + " were accepted in the first twentieth of the steps, and " + Words.percent(it.accepted().getLast()) + " in the last.";}
<figure>
@template.drawing.axes(plot = shares, summary = accepted, marks = @`
<path class="fill" d="${AnnealerLayout.bars(it, shares)}"/>
`)
<figcaption>${accepted}</figcaption>
</figure>
