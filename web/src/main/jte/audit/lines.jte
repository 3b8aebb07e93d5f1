@param java.util.List<org.pathmark.web.audit.AuditLog.Line> lines
@param java.util.function.Function<java.time.Instant, String> time
@param java.util.Map<String, String> assignments = java.util.Map.of()
<section class="card log" aria-label="Changes">
    @for(var line : lines)
        <div class="case">
            <small>${time.apply(line.at().truncatedTo(java.time.temporal.ChronoUnit.SECONDS))}<br>by ${line.actor().name()}@if(!line.actor().name().equals(line.actor().login())) (${line.actor().login()})@endif</small>
            <div>
                @if(line.subject() != null)<strong>${line.subject().name()}</strong> <span class="muted">${line.subject().login()}</span>@endif
                @if(line.assignment() != null)${line.subject() == null ? "" : "· "}<strong>${assignments.getOrDefault(line.assignment(), line.assignment())}</strong>@endif
                <div>${line.what()}</div>
            </div>
        </div>
    @else
        <p class="muted">Nothing was found.</p>
    @endfor
</section>
