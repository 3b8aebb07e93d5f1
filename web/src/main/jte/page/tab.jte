@param String name
@param String to
@param String at
<a href="${to}" aria-current="${to.equals(at) ? "page" : null}">${name}</a>
