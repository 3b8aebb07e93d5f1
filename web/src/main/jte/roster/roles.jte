@param org.pathmark.db.Role chosen
<label>Role
    <select name="role">
        @for(var role : org.pathmark.db.Role.values())
            <option value="${role.name()}" selected="${role == chosen}">${role.title()}</option>
        @endfor
    </select>
</label>
