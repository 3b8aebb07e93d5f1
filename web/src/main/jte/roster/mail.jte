@import org.pathmark.report.Words
@param org.pathmark.course.people.Membership member
@param org.pathmark.web.roster.MailedLinks links
@param long invited
<form class="card" id="mail" method="post" action="${member.path()}/invitations" hx-boost="true">
    <h2>Mail</h2>
    @if(invited > 0)
        <div class="spread">
            <span>No password yet: ${invited}. Each invitation goes to its person alone, and lasts 30 days.</span>
            @if(!links.uninvited().isEmpty())
                <button>Send ${Words.count(links.uninvited().size(), "invitation")}</button>
            @endif
        </div>
    @endif
    @if(!links.unreachable().isEmpty())
        <p>Mail cannot invite everyone. Give each an address of their own on their page, or ask an administrator for their links.</p>
        @template.page.notes(title = "Cannot be invited", lines = links.unreachable())
    @endif
    @template.mail.log(log = links.log())
</form>
