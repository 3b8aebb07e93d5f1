@param org.pathmark.web.page.Pages.Refusal page
@template.page.layout(title = page.title(), viewer = page.viewer(), content = @`
    <h1>${page.title()}</h1>
    <p>${page.message()}</p>
    <p><a href="/">Go to your courses</a></p>
`)
