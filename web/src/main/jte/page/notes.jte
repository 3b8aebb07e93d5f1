@param String title
@param java.util.List<String> lines
@if(!lines.isEmpty())
    <details class="case" open="${lines.size() <= 20}">
        <summary>${title}: ${lines.size()}</summary>
        <ul>
            @for(var line : lines)
                <li>${line}</li>
            @endfor
        </ul>
    </details>
@endif
