@param org.pathmark.web.lti.ConnectRoutes.View page
<form class="card narrow stack" method="post">
    <h1>Connect to your LMS</h1>
    <p>
        <strong>${page.launch().member().name()}</strong> in the LMS course <strong>${page.launch().contextTitle()}</strong>
        will be able to sign in here as <strong>${page.viewer().login()}</strong>. Go on only if that is you, and you have just come from there.
    </p>
    @if(page.connected())
        <button>That is me</button>
    @elseif(page.courses().isEmpty())
        @template.page.alert(message = "You teach no course here that is free to be connected. Ask an administrator to make one.")
    @else
        <label>The same course in Pathmark
            <select name="course" required>
                <option value="">Choose one</option>
                @for(var course : page.courses())
                    <option value="${course.course()}">${course.title()}</option>
                @endfor
            </select>
            <small>Its students and staff in the LMS will be enrolled here when they follow a link, with the same roles</small>
        </label>
        <button>Connect</button>
    @endif
</form>
