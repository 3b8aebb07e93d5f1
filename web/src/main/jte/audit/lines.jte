@param java.util.List<org.pathmark.web.audit.AuditLog.Line> lines
@param java.util.function.Function<java.time.Instant, String> time
<section class="card wide" tabindex="0" aria-label="Changes">
    <table>
        <thead><tr><th>When</th><th>By</th><th>About</th><th>What</th></tr></thead>
        <tbody>
        @for(var line : lines)
            <tr>
                <td>${time.apply(line.at().truncatedTo(java.time.temporal.ChronoUnit.SECONDS))}</td>
                <td>${line.actor()}</td>
                <td>${line.subject()} <span class="muted">${line.assignment()}</span></td>
                <td class="prose">${line.what()}</td>
            </tr>
        @else
            <tr><td colspan="4" class="muted">Nothing was found.</td></tr>
        @endfor
        </tbody>
    </table>
</section>
