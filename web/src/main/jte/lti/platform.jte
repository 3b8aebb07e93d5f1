@param org.pathmark.db.generated.tables.records.PlatformRecord platform
<div class="fields">
    <label>Name <input name="name" value="${platform.getName()}" maxlength="200" required></label>
    <label>Issuer, or platform id <input name="issuer" value="${platform.getIssuer()}" maxlength="200" readonly="${platform.getId() != null}" required></label>
    <label>Client id <input name="client" value="${platform.getClientId()}" maxlength="200" readonly="${platform.getId() != null}" required></label>
    <label>Deployment ids <input name="deployments" value="${platform.getDeployments()}" required><small>Separated by spaces</small></label>
    <label>Authentication address <input type="url" name="login" value="${platform.getLoginUrl()}" required></label>
    <label>Access token address <input type="url" name="token" value="${platform.getTokenUrl()}" required></label>
    <label>Key set's address <input type="url" name="keys" value="${platform.getKeysUrl()}" required></label>
</div>
