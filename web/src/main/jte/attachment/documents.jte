@import org.pathmark.web.review.DocumentRoutes
@param org.pathmark.course.submission.Attempt attempt
@param java.util.List<org.pathmark.intake.UploadContents.Listed> documents
@if(!documents.isEmpty())
    <details class="card" id="documents" open="${documents.size() <= 10}">
        <summary>Other files in this upload</summary>
        <ul>
            @for(var file : documents.stream().limit(DocumentRoutes.MOST_SHOWN).toList())
                <li class="name"><a href="${attempt.path()}/documents/${file.number()}">${file.path()}</a></li>
            @endfor
            @if(documents.size() > DocumentRoutes.MOST_SHOWN)<li>And more. Download the upload to read them.</li>@endif
        </ul>
    </details>
@endif
