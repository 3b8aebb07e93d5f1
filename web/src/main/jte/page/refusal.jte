@param org.pathmark.web.page.Pages.Refusal page
<h1>${page.title()}</h1>
<p>${page.message()}</p>
<p><a href="/">Go to your courses</a></p>
