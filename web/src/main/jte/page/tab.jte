@param String name
@param String to
@param String at
@param long unread = 0
<a href="${to}" aria-current="${to.equals(at) ? "page" : null}">${name}@template.notice.count(count = unread)</a>
