@param org.pathmark.web.preview.Confirmations.Question page
<dialog class="card" aria-labelledby="question" open>
    <h2 id="question" tabindex="-1" autofocus>Check this change</h2>
    <p>${page.outdated() ? "Something has changed since the last preview, so nothing was saved. This is what it would do now." : "Nothing is saved yet."}</p>
    @template.preview.effects(preview = page.preview(), course = page.course(), pseudonyms = page.pseudonyms())
    <div class="filters">
        <form method="post" action="${page.action()}" hx-boost="true" enctype="${page.files() ? "multipart/form-data" : null}" hx-include="${page.files() ? "[type=file]" : null}">
            @for(var field : page.fields().entrySet())
                @for(var value : field.getValue())
                    <input type="hidden" name="${field.getKey()}" value="${value}">
                @endfor
            @endfor
            <input type="hidden" name="confirm" value="${page.preview().digest()}">
            <button>Confirm</button>
        </form>
        @if(page.back() == null)
            <form method="dialog"><button class="quiet">Cancel</button></form>
        @else
            <a class="button quiet" href="${page.back()}">Cancel</a>
        @endif
    </div>
</dialog>
