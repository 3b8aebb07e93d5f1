@import org.pathmark.course.Show
@param org.pathmark.course.grade.MarkedPart part
!{double adjustment = part.rubric().entryOf(part.mark()).adjustment();}
@if(!part.items().isEmpty() || adjustment != 0)
    <ul>
        @for(var item : part.items())
            <li><strong>${Show.signed(item.points())}</strong> ${item.label()}</li>
        @endfor
        @if(adjustment != 0)<li><strong>${Show.signed(adjustment)}</strong> Adjusted by the marker</li>@endif
    </ul>
@endif
@if(!part.comment().isEmpty())<p class="written">${part.comment()}</p>@endif
