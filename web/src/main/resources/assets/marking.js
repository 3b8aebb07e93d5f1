// The marking page's keys and buttons. Each key is the data-key of the control that it works.
import { nextFile } from "./marking-files.js";
import { TEXT_FIELD, change, isHalted, isMoving, keepTheirs, move, refresh, replace, save, saveRubric, start } from "./marking-saves.js";

const $ = selector => document.querySelector(selector);
const fields = () => $("#mark").elements;
const isText = element => element.matches(TEXT_FIELD);

/** Keys that came while the next work was on its way, and are meant for it. */
let waiting = [];

const go = async step => {
  if (!await move(step)) waiting = [];
  while (waiting.length && !isMoving()) press(waiting.shift());
};

const clear = (...names) => {
  for (const field of fields()) {
    if (!names.includes(field.name)) continue;
    if (field.type === "checkbox") field.checked = false;
    else field.value = "";
  }
};

const setScore = (score, kind = "save") => {
  clear("items", "adjustment");
  fields().score.value = score;
  change(kind);
  save();
};

const commands = {
  z: () => go("unmarked"),
  ArrowRight: () => go("next"),
  ArrowLeft: () => go("previous"),
  f: () => setScore(fields().outOf.value),
  0: () => setScore("0"),
  x: () => setScore("", "take_back"),
  y: () => {
    change("confirm");
    save();
  },
};

const control = key => $(`#mark [data-key="${CSS.escape(key.length === 1 ? key.toLowerCase() : key)}"]`);

const leaves = (field, key) => key === "Escape" || (key === "Enter" && field.matches("input"));

/** Types a key that the browser was kept from typing. */
const type = (field, key) => {
  const text = key === "Enter" ? "\n" : key === "Backspace" ? "" : key;
  if (key.startsWith("Arrow")) return;
  const from = key === "Backspace" && field.selectionStart === field.selectionEnd ? Math.max(0, field.selectionStart - 1) : field.selectionStart;
  field.setRangeText(text, from, field.selectionEnd, "end");
  field.dispatchEvent(new Event("input", { bubbles: true }));
};

/** Carries out a key, and tells whether it is one of the page's. */
const press = key => {
  const focused = document.activeElement;
  const target = control(key);
  if (isText(focused)) {
    if (leaves(focused, key)) $("#viewer").focus({ preventScroll: true });
    else type(focused, key);
  } else if (key.toLowerCase() === "v") {
    nextFile();
  } else if (!target) {
    return false;
  } else if (isText(target)) {
    target.focus();
    target.setSelectionRange(target.matches("input") ? 0 : target.value.length, target.value.length);
  } else {
    target.click();
  }
  return true;
};

document.addEventListener("keydown", event => {
  const { key, target } = event;
  const shortcut = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
  // Escape is part of typing ahead, so it must not dismiss word that the typing was dropped.
  if (key === "Escape" && $("dialog[closedby=none]")) event.preventDefault();
  if (shortcut || event.isComposing || isHalted() || target.closest(".rubric form")) return;
  if (isMoving()) {
    if (key.length > 1 && !/^(Escape|Enter|Backspace|ArrowLeft|ArrowRight)$/.test(key)) return;
    event.preventDefault();
    if (!event.repeat) waiting.push(key);
  } else if (isText(target) ? leaves(target, key) && press(key) : !event.repeat && press(key)) {
    event.preventDefault();
  }
});

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (!button) return;
  const { key, replaces, theirs } = button.dataset;
  if (key && !isMoving()) commands[key]();
  else if (replaces) replace(replaces);
  else if (theirs !== undefined) keepTheirs();
});

// A typed score takes the place of the items and the adjustment, and they of it.
document.addEventListener("input", ({ target }) => {
  if (!target.closest("#mark")) return;
  if (target.name === "score") clear("items", "adjustment");
  else if (target.name !== "comment") clear("score");
  change("save");
  if (target.name === "items") save();
});

document.addEventListener("focusout", ({ target }) => isText(target) && save());

document.addEventListener("submit", event => {
  if (!/\/rubrics\/[^/]+$/.test(event.target.action)) return;
  event.preventDefault();
  saveRubric(event.target);
});

// Closing the editor gives up what was typed in it.
document.addEventListener("toggle", ({ target }) => target.matches(".rubric") && !target.open && refresh(), true);

start();
