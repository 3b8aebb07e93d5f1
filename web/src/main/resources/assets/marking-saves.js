// The marking page's requests. They take turns, and each reads the form when its turn comes, so a mark can only go to the work that it was made on.
import { showFiles } from "./marking-files.js";

const $ = (selector, root = document) => root.querySelector(selector);
const make = (tag, properties) => Object.assign(document.createElement(tag), properties);

export const TEXT_FIELD = "#mark :is(textarea, input:not([type]))";
const REFUSED = "This was not saved";

/** The change that the form holds and no request carries yet. */
let unsent = null;
let sending = false;
let moving = false;
let savingRubric = false;
let last = Promise.resolve();

const inTurn = task => last = last.then(task, task);

export const isMoving = () => moving;
export const isHalted = () => $("#dialog dialog[open]") !== null;

const ask = dialog => {
  $("#dialog").replaceChildren(dialog);
  dialog.removeAttribute("open");
  dialog.showModal();
};

/** Stops the keys until the marker has read something, since those that follow were meant for another page. */
const halt = (title, message) => {
  const dialog = make("dialog", { className: "card", ariaLabel: title });
  const close = make("form", { method: "dialog" });
  close.append(make("button", { textContent: "Go on" }));
  dialog.setAttribute("closedby", "none");
  dialog.append(make("h2", { textContent: title, tabIndex: -1, autofocus: true }), make("p", { textContent: message }), make("p", { className: "muted", textContent: "Any keys that you typed ahead were dropped." }), close);
  ask(dialog);
};

/** Returns the answer's page and where it leads, or else shows why there is none. */
const request = async (address, body) => {
  let response, page;
  try {
    response = await fetch(address, { method: body ? "POST" : "GET", body, headers: { "HX-Request": "true", "HX-Current-URL": location.href } });
    page = new DOMParser().parseFromString(await response.text(), "text/html");
  } catch {
    halt("The server did not answer", "This may not have been saved. What you entered is still here, and your next key sends it again.");
    return null;
  }
  const onward = response.headers.get("HX-Redirect");
  if (onward && !body) {
    halt("Your sign-in has ended", "What you entered is still here. Sign in again in another tab.");
    return null;
  }
  if (onward || (response.ok && $("#marking", page))) return { page, onward };
  const dialog = $("dialog", page);
  if (!dialog) {
    halt(REFUSED, $("[role=alert]", page)?.textContent ?? `The server answered with status ${response.status}.`);
  } else {
    ask(dialog);
    if (response.status === 401) htmx.process(dialog);
  }
  return null;
};

/** Shows another work. An open rubric editor stays, with what has been typed in it. */
const show = page => {
  const editor = $(".rubric[open]");
  $("#marking").replaceWith($("#marking", page));
  if (editor) $(".rubric").replaceWith(editor);
  for (const notice of document.querySelectorAll("main > .notice")) notice.remove();
  document.title = page.title;
  unsent = null;
  showFiles();
};

/** Takes in what has changed around the form, and leaves what the marker has entered. */
const update = page => {
  for (const part of page.querySelectorAll("[data-live]")) {
    const shown = document.getElementById(part.id);
    if (shown.innerHTML !== part.innerHTML) shown.replaceChildren(...part.childNodes);
  }
  const items = $("#items", page);
  if (items.dataset.rubric !== $("#items").dataset.rubric) {
    const ticked = new FormData($("#mark")).getAll("items");
    for (const box of items.querySelectorAll("[name=items]")) box.checked = ticked.includes(box.value);
    $("#items").replaceWith(items);
  }
  if (!$(".rubric[open]")) {
    for (const part of [".rubric form", ".rubric summary span"]) $(part).replaceWith($(part, page));
  }
};

const reread = async () => {
  const answer = await request($("#mark").action);
  if (answer) update(answer.page);
  return answer;
};

const itemKeys = root => [...root.querySelectorAll("[name=items]")].map(box => box.value);
const basis = root => ["upload", "attachment"].map(name => $("#mark", root).elements[name].value).join();

/** Sends the form, and returns the answer unless it was refused. */
const send = async step => {
  const kind = unsent;
  const body = new URLSearchParams([...new FormData($("#mark")), ["change", kind ?? "none"], ["step", step]]);
  unsent = null;
  sending = kind !== null;
  const answer = await request($("#mark").action, body);
  sending = false;
  if (!answer) {
    unsent ??= kind;
    // The rubric may be why, and the form cannot be sent again until it is the new one.
    if ($("#dialog dialog")?.ariaLabel === REFUSED) await reread();
  } else if (kind && step === "stay") {
    $("#mark").elements.mark.value = $("#mark", answer.page).elements.mark.value;
  }
  $("#mark").classList.toggle("unsaved", unsent !== null);
  return answer;
};

/** Runs a change of the page, and tells whether each number key still means the item that it did. */
const keepingKeys = replacePage => {
  const before = itemKeys(document);
  replacePage();
  const same = before.every((id, at) => itemKeys(document)[at] === id);
  if (!same) halt("The rubric has changed", "Someone has moved or removed an item, so a number key may mean another.");
  return same;
};

const stay = async () => {
  const answer = await send("stay");
  if (!answer) return;
  const idle = !unsent && !moving && !$(`${TEXT_FIELD}:focus`);
  if (idle && basis(answer.page) !== basis(document)) {
    show(answer.page);
    halt("The work has changed", "The student has sent newer work, which is shown now. Check that the mark fits it.");
  } else {
    keepingKeys(() => update(answer.page));
  }
};

export const change = kind => {
  unsent = kind;
  $("#mark").classList.add("unsaved");
  $("#mark + .notice")?.remove();
};

/** Saves, unless a move is about to, or a field is half typed. */
export const save = () => inTurn(() => {
  const typing = document.hasFocus() && $(`${TEXT_FIELD}:focus`);
  return unsent && !moving && !typing && !isHalted() && stay();
});

/** Saves and goes to other work, and tells whether keys that were typed ahead are good for it. */
export const move = step => {
  moving = true;
  $("#mark").inert = true;
  return inTurn(async () => {
    const answer = !isHalted() && await send(step);
    if (answer?.onward) {
      location.assign(answer.onward);
      return false;
    }
    moving = false;
    $("#mark").inert = false;
    return answer && keepingKeys(() => {
      show(answer.page);
      history.pushState(null, "", $("#mark").action);
      scrollTo(0, Math.min(scrollY, $("#marking").offsetTop));
    });
  });
};

export const refresh = () => inTurn(reread);

export const keepTheirs = () => inTurn(async () => {
  const answer = await request($("#mark").action);
  if (!answer) return;
  $("#dialog dialog").close();
  show(answer.page);
});

export const replace = theirs => {
  $("#dialog dialog").close();
  $("#mark").elements.mark.value = theirs;
  save();
};

export const saveRubric = form => {
  if (savingRubric) return;
  savingRubric = true;
  inTurn(async () => {
    const saved = await request(form.action, new URLSearchParams(new FormData(form)));
    savingRubric = false;
    if (!saved) return;
    $("#dialog dialog")?.close();
    $(".rubric").open = false;
    $("#viewer").focus({ preventScroll: true });
    const notice = (await reread())?.page.querySelector("main > .notice");
    $("#mark + .notice")?.remove();
    if (notice) $("#mark").after(notice);
  });
};

export const start = () => {
  addEventListener("beforeunload", event => (unsent || sending) && event.preventDefault());
  addEventListener("popstate", () => location.reload());
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  history.replaceState(null, "", $("#mark").action);
  showFiles();
  // This claims the work.
  inTurn(stay);
};
