// Draws PDFs with the core of pdf.js. That has no script engine, and without its annotation layer a form or a link is only a picture.
const ROOT = "/pdfjs";
const MOST_PAGES = 500;
const MOST_PIXELS = 1 << 24;

/** How long the worker may take to let go of a file before it counts as stuck in it, in milliseconds. */
const PATIENCE = 3000;

const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
const library = import(`${ROOT}/legacy/build/pdf.min.mjs`);

/** One serves all files, since it is slow to start. */
let worker = null;

export const openPdf = async (data, signal) => {
  const { GlobalWorkerOptions, PDFWorker, getDocument } = await library;
  signal.throwIfAborted();
  GlobalWorkerOptions.workerSrc = `${ROOT}/legacy/build/pdf.worker.min.mjs`;
  const own = worker ??= new PDFWorker({ verbosity: 0 });
  const task = getDocument({
    data,
    worker: own,
    verbosity: 0,
    cMapUrl: `${ROOT}/cmaps/`,
    standardFontDataUrl: `${ROOT}/standard_fonts/`,
    useSystemFonts: false,
    // The site's policy allows no WebAssembly. The decoders' plain scripts lie beside it.
    useWasm: false,
    wasmUrl: `${ROOT}/wasm/`,
  });
  signal.addEventListener("abort", () => {
    const stuck = setTimeout(() => {
      if (worker !== own) return;
      own.destroy();
      worker = null;
      document.dispatchEvent(new Event("pdf-worker-lost"));
    }, PATIENCE);
    const done = () => clearTimeout(stuck);
    task.destroy().then(done, done);
  });
  return task.promise;
};

const drawPage = async (page, sheet) => {
  const { TextLayer } = await library;
  const { width, height } = page.getViewport({ scale: 1 });
  sheet.style.aspectRatio = Math.max(width / height, 0.05);
  const shown = sheet.clientWidth / width;
  const viewport = page.getViewport({ scale: Math.min(Math.max(shown * devicePixelRatio, 1.2), Math.sqrt(MOST_PIXELS / width / height)) });
  const canvas = make("canvas", { width: viewport.width, height: viewport.height, ariaHidden: true });
  const text = make("div", { className: "text" });
  sheet.replaceChildren(canvas, text);
  await page.render({ canvas, viewport }).promise;
  sheet.classList.add("drawn");
  text.style.setProperty("--total-scale-factor", shown * page.userUnit);
  await new TextLayer({ textContentSource: page.streamTextContent(), container: text, viewport: page.getViewport({ scale: shown }) }).render();
};

/** Gives each page a sheet, which holds its picture only while it is near the screen. */
export const drawPdf = async (pdf, viewer, signal) => {
  const sheets = Array.from({ length: Math.min(pdf.numPages, MOST_PAGES) }, (_, at) => make("div", { className: "paper", role: "group", ariaLabel: `Page ${at + 1} of ${pdf.numPages}` }));
  const started = new Set();
  const draw = async sheet => {
    if (started.has(sheet)) return;
    started.add(sheet);
    try {
      await drawPage(await pdf.getPage(sheets.indexOf(sheet) + 1), sheet);
    } catch (error) {
      sheet.replaceChildren(make("p", { className: "notice", textContent: `This page could not be drawn. ${error.message}` }));
    }
  };
  viewer.append(...sheets);
  if (pdf.numPages > MOST_PAGES) viewer.append(make("p", { className: "notice", textContent: `These are the first ${MOST_PAGES} pages. Download the file for the rest.` }));
  await draw(sheets[0]);
  if (signal.aborted) return;
  const near = new IntersectionObserver(entries => {
    for (const { target, isIntersecting } of entries) {
      if (isIntersecting) draw(target);
      else if (started.delete(target)) target.replaceChildren();
    }
  }, { root: viewer, rootMargin: "150% 0px" });
  sheets.forEach(sheet => near.observe(sheet));
  signal.addEventListener("abort", () => near.disconnect());
};
