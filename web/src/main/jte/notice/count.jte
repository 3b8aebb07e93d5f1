@param long count
@if(count > 0) <span class="tag new">${count} new</span>@endif
