<label>Login <input name="login" autocomplete="username" autocapitalize="none" maxlength="200" required></label>
<label>Full name <input name="name" autocomplete="name" maxlength="200" required></label>
