@param org.pathmark.db.Courses.Settings settings
<label>Title <input name="title" value="${settings.title()}" maxlength="200" required></label>
<label>Time zone <input name="zone" value="${settings.zone().getId()}" list="zones" required></label>
<datalist id="zones">@template.page.options(values = org.pathmark.web.course.CourseForm.zones(), chosen = "")</datalist>
<label>Late days for each student <input type="number" name="lateDays" value="${settings.lateDays()}" min="0" max="365"></label>
