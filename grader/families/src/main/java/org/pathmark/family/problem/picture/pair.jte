@param org.pathmark.family.problem.picture.Divergence.StatePair pair
@param String arrow
<tr class="${pair.differs() ? "differs" : null}">
    @for(var side : java.util.List.of(pair.own(), pair.model()))
        <td>
            @if(side.state().isEmpty() && side.cost().isEmpty() && arrow.equals("↳"))
                <div class="state absent">no such move</div>
            @else
                @if(!side.cost().isEmpty())<span class="arrow">${arrow} costs ${side.cost()}</span>@endif
                <div class="state"><code class="name">@for(String piece : side.state().split("(?<=\\[)", -1))${piece}<wbr>@endfor</code>@if(side.goal())<strong>a goal</strong>@elseif(pair.own().goal() != pair.model().goal() && pair.differs() && arrow.equals("↓"))<strong>not a goal</strong>@endif</div>
            @endif
        </td>
    @endfor
</tr>
