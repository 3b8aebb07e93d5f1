@param String page
<form class="card narrow stack" method="post" hx-boost="true">
    <h1>Confirm your address</h1>
    <p>Your notices, and links that set your password, will go to <strong>${page}</strong>.</p>
    <button>Confirm</button>
</form>
