@param String name
@param String login
@param boolean namesake
@param String link = null
<span class="person">@if(link == null)${name}@else<a href="${link}">${name}</a>@endif@if(namesake) <small>${login}</small>@endif</span>