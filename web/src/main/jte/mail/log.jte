@param org.pathmark.web.mail.MailLog log
<p class="${log.failures().isEmpty() ? "muted" : "notice warn"}" id="mail-counts">Mail of the last 30 days: ${log.sent()} sent, ${log.waiting()} waiting, ${log.failed()} given up.</p>
@template.page.notes(title = "Latest failures", lines = log.failures())
