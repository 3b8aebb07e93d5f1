@param org.pathmark.web.policy.OwnGroupRoutes.View page
!{var courseAssignment = page.courseAssignment();}
!{var rules = courseAssignment.rules();}
!{var own = page.choices().own();}
!{var obstacle = own.obstacle();}
!{var sent = page.choices().sent().orElse(null);}
!{String path = courseAssignment.path() + "/group";}
<nav aria-label="Breadcrumb"><a href="${courseAssignment.path()}">${courseAssignment.title()}</a></nav>
<h1>Your group</h1>
<section class="card" id="members">
    <p>@if(own.isAlone())You work alone.@else@template.people.names(people = own.members())@endif</p>
    @if(obstacle.isPresent())
        <p class="notice">${obstacle.get()}</p>
    @else
        <p class="muted">You can form a group of up to ${rules.groupSize()}${rules.dueOrClose() == null ? "" : " until " + page.member().time(rules.dueOrClose())}.</p>
        @if(!own.isAlone() && own.hasWork())
            <p class="muted">Your group has sent work, so only an instructor can part it.</p>
        @elseif(!own.isAlone())
            <form method="post" action="${path}" hx-boost="true"><button class="quiet" name="step" value="leave">Leave the group</button></form>
        @endif
    @endif
</section>
@for(var pending : page.choices().received())
    !{var joiner = pending.joining().joiner().person();}
    !{var refusal = obstacle.or(pending.joining()::obstacle);}
    <form class="card request" method="post" action="${path}" hx-boost="true">
        <h2>${joiner.name()} <span class="muted">${joiner.login()}</span> asks to join you</h2>
        <input type="hidden" name="request" value="${pending.request().id()}">
        @if(refusal.isPresent())
            <p>${refusal.get()}</p>
        @else
            @template.policy.consequences(joining = pending.joining())
            @if(pending.request().agreed().contains(own.id()))
                <p class="notice">You have accepted. They join once every member has.</p>
            @endif
            <button name="step" value="accept">Agree, and accept</button>
        @endif
        <button class="quiet" name="step" value="decline">Decline</button>
    </form>
@endfor
@if(sent != null)
    <form class="card" id="sent" method="post" action="${path}" hx-boost="true">
        <h2>You have asked to join @template.people.names(people = sent.joining().host().members())</h2>
        <p>${sent.joining().obstacle().orElse("Each of them has to accept you, on this page. If one declines, the request goes from here.")}</p>
        <button class="quiet" name="step" value="withdraw">Withdraw the request</button>
    </form>
@endif
@if(obstacle.isEmpty() && !own.isFull())
    !{var code = page.choices().code();}
    <div class="halves">
        <form class="card" method="post" action="${path}" hx-boost="true">
            <h2>Invite someone</h2>
            <p>Give them your code. They ask to join with it, and you accept or decline here.</p>
            @if(code.isPresent())<pre id="code" class="secret">${code.get()}</pre>@endif
            <button class="${code.isPresent() ? "quiet" : null}" name="step" value="code">${code.isPresent() ? "Replace the code" : "Get a code"}</button>
        </form>
        @if(own.isAlone() && sent == null)
            <form class="card" method="post" action="${path}/preview" hx-boost="true">
                <h2>Join someone</h2>
                <p>You see who it is, and what you would share, before you ask.</p>
                <div class="filters">
                    <label>Their code <input name="code" maxlength="200" autocapitalize="none" autocomplete="off" required></label>
                    <button>Continue</button>
                </div>
            </form>
        @endif
    </div>
@endif
