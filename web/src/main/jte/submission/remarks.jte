@import org.pathmark.db.Remarks
@param org.pathmark.course.submission.Attempt attempt
@param java.util.List<org.pathmark.web.submission.Remark> remarks
@param boolean inSource = false
!{var member = attempt.member();}
!{boolean pretending = attempt.asStudent() && member.isStaff();}
@for(var remark : remarks)
    <div class="case" id="remark-${remark.id()}">
        <strong>${remark.author()}</strong>
        @if(remark.kind() != Remarks.Kind.COMMENT)
            <span class="tag ${remark.waiting() ? "warn" : ""}">${remark.kind() == Remarks.Kind.ANSWER ? "answer" : remark.waiting() ? "regrade request, waiting" : "regrade request"}</span>
        @endif
        <span class="muted">${member.time(remark.at())}</span>
        @if(remark.line() != null)
            <a href="${attempt.path()}/source${pretending ? "?as=student" : ""}#remark-${remark.id()}">${remark.line().label()}</a>
        @endif
        <p class="written">${remark.body()}</p>
        @if(remark.editor() != null)
            <p><small>Edited by ${remark.editor()}, ${member.time(remark.editedAt())}</small></p>
        @endif
        @if(!pretending && remark.isOpenTo(member))
            <details>
                <summary><small>Edit or remove</small></summary>
                <form class="stack" method="post" action="${attempt.path()}/remarks/${remark.id()}" hx-boost="true">
                    @template.page.was(shown = remark.body())
                    @if(inSource)<input type="hidden" name="source" value="true">@endif
                    <textarea name="body" aria-label="The text" rows="3" maxlength="4000">${remark.body()}</textarea>
                    <div>
                        <button>Save</button>
                        <button class="quiet" name="remove" value="true">${remark.kind() == Remarks.Kind.ANSWER ? "Remove, and reopen the request" : "Remove"}</button>
                    </div>
                </form>
            </details>
        @endif
    </div>
@endfor
