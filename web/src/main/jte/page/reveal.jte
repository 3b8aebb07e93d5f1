@param org.pathmark.web.page.Pages.Reveal page
<h1>${page.title()}</h1>
<section class="card">
    <pre id="secret" class="secret">${page.secret()}</pre>
    <p>${page.advice()} Copy it now: it is not shown again.</p>
    <p><a href="${page.back()}">Done</a></p>
</section>
