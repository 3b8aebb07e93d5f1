@import org.pathmark.report.Words
@import org.pathmark.drawing.Canvas
@param org.pathmark.drawing.Illustrated view
@param org.pathmark.family.heuristic.picture.Mismatch it
!{var canvas = Canvas.of(it.scene());}
<figure class="full">
    @if(canvas != null)
        @template.drawing.map(canvas = canvas, summary = "The state s, at " + it.scene().label(it.state()), marks = @`
            @template.drawing.pin(canvas = canvas, state = it.state(), letter = "s")
        `)
    @endif
    <div class="beside">
        @if(canvas == null)
            @template.drawing.state(view = view, state = it.scene().label(it.state()), title = it.truth() == 0 ? "The goal" : "Here")
        @endif
        <div class="bars">
            <span>Your h</span>@template.drawing.bar(share = it.share(it.h()), tone = "over")<strong>${Words.number(it.h())} <span class="tag bad">${it.h() > it.required() ? "too high" : it.h() < it.required() ? "too low" : "not a number"}</span></strong>
            <span>${it.other()}</span>@template.drawing.bar(share = it.share(it.required()), tone = "fill")<strong>${Words.number(it.required())}</strong>
            @if(Double.isFinite(it.truth()))
                <span>True h*</span>@template.drawing.bar(share = it.share(it.truth()), tone = "plain")<strong>${Words.number(it.truth())}</strong>
            @endif
        </div>
    </div>
    <figcaption>Of the states where it goes wrong, this is the nearest to a goal that was found.</figcaption>
</figure>
