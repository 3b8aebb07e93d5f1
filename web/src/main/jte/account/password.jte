<label>New password, of 10 characters or more <input name="password" type="password" autocomplete="new-password" minlength="10" maxlength="200" required></label>
