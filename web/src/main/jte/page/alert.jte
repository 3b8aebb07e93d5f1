@param String message
<p class="notice bad" role="alert">${message}</p>
