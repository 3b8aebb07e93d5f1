// Shows a work's files. A file's first bytes say what it is, and it only ever becomes pixels or text, so nothing in it can run.
import { drawPdf, openPdf } from "./marking-pdf.js";

const MOST_TEXT_BYTES = 1 << 20;
const PICTURE = /^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP)/s;

/** How long a work with a named file is open before its upload is unpacked, in milliseconds. */
const UPLOAD_DELAY = 250;

const $ = (selector, root = document) => root.querySelector(selector);
const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
const note = textContent => make("p", { className: "notice", textContent });

/** Files that are read or being read, by address: those of the open work, and the next work's first. */
const files = new Map();
let sources = null;
let openWork = new AbortController();
let openFile = new AbortController();

const fetched = async (address, signal) => {
  const response = await fetch(address, { signal, redirect: "error" });
  if (!response.ok) throw new Error(`The server answered with status ${response.status}.`);
  return response;
};

const read = async (address, signal) => {
  const bytes = new Uint8Array(await (await fetched(address, signal)).arrayBuffer());
  const head = String.fromCharCode(...bytes.subarray(0, 1024));
  if (PICTURE.test(head)) return { picture: await createImageBitmap(new Blob([bytes])) };
  if (head.includes("%PDF-") && !head.startsWith("PK")) return { pdf: await openPdf(bytes, signal) };
  const encoding = head.startsWith("\xff\xfe") ? "utf-16le" : head.startsWith("\xfe\xff") ? "utf-16be" : "utf-8";
  const text = new TextDecoder(encoding).decode(bytes.subarray(0, MOST_TEXT_BYTES));
  return text.includes("\0") ? {} : { text, cut: bytes.length > MOST_TEXT_BYTES };
};

const file = address => {
  if (!files.has(address)) {
    const reading = new AbortController();
    files.set(address, { reading, content: read(address, reading.signal).catch(error => ({ error })) });
  }
  return files.get(address).content;
};

const drawn = picture => {
  const scale = Math.min(1, 4096 / Math.max(picture.width, picture.height));
  const canvas = make("canvas", { width: picture.width * scale, height: picture.height * scale, role: "img", ariaLabel: "The student's picture" });
  canvas.getContext("2d").drawImage(picture, 0, 0, canvas.width, canvas.height);
  return canvas;
};

const select = async tab => {
  openFile.abort();
  const { signal } = openFile = new AbortController();
  const viewer = $("#viewer");
  const address = tab.dataset.file;
  for (const other of $("#files").children) other.ariaPressed = other === tab;
  Object.assign($("#download"), { href: address ?? "", hidden: !address });
  viewer.replaceChildren();
  if (!address) {
    viewer.append(sources);
    sources.querySelectorAll("pre code:not([data-highlighted])").forEach(code => hljs.highlightElement(code));
    return;
  }
  const { pdf, picture, text, cut, error } = await file(address);
  if (signal.aborted) return;
  if (pdf) {
    await drawPdf(pdf, viewer, signal);
  } else if (picture) {
    viewer.append(drawn(picture));
  } else if (text !== undefined) {
    viewer.append(make("pre", { textContent: text }), cut ? note("This is the first MiB. Download the file for the rest.") : "");
  } else {
    viewer.append(note(error ? `This file could not be shown. ${error.message}` : "This kind of file cannot be shown here. Download it to read it."));
    if (error) files.delete(address);
  }
};

const listUpload = async (address, signal) => {
  try {
    const upload = new DOMParser().parseFromString(await (await fetched(address, signal)).text(), "text/html");
    if (signal.aborted) return;
    sources = $("#sources", upload);
    $("#methods").replaceWith($("#methods", upload));
    $("#files").append(...$("#documents", upload).children);
    if (!$("#files [aria-pressed=true]")) await select($("#files button"));
  } catch (error) {
    if (!signal.aborted) $("#methods").append(note(`The upload could not be read. ${error.message}`));
  }
};

export const showFiles = async () => {
  openWork.abort();
  openFile.abort();
  const { signal } = openWork = new AbortController();
  const { ahead, upload } = $("#marking").dataset;
  const first = $("#files button");
  // Space and the arrows then scroll the file.
  $("#viewer").focus({ preventScroll: true });
  for (const [address, { reading }] of files) {
    if (address === first?.dataset.file || address === ahead) continue;
    reading.abort();
    files.delete(address);
  }
  if (upload) setTimeout(() => signal.aborted || listUpload(upload, signal), first ? UPLOAD_DELAY : 0);
  if (first) await select(first);
  if (ahead && !signal.aborted) file(ahead);
};

export const nextFile = () => {
  const tab = $("#files [aria-pressed=true] + button") ?? $("#files button");
  if (tab) select(tab);
};

document.addEventListener("click", ({ target }) => {
  const tab = target.closest("#files button");
  if (tab) select(tab);
});

document.addEventListener("pdf-worker-lost", () => {
  files.clear();
  const tab = $("#files [aria-pressed=true]");
  if (tab) select(tab);
});
