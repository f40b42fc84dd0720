// Starts Python in the browser.

const here = (path) => new URL(path, import.meta.url).href;

async function download(path) {
  const response = await fetch(here(path));
  if (!response.ok) throw Object.assign(new Error(`${path}: ${response.status}`), { path });
  return new Uint8Array(await response.arrayBuffer());
}

export async function loadPython() {
  const names = JSON.parse(new TextDecoder().decode(await download("runtime/files.json")));
  // Pyodide waits for ever for a file that fails, so each is first fetched into the cache here.
  const files = await Promise.all(names.map((name) => download(`runtime/${name}`)));
  const { loadPyodide } = await import(here("runtime/pyodide.mjs"));
  const pyodide = await loadPyodide({ indexURL: here("runtime/") });
  names.forEach((name, n) => name.endsWith(".whl") && pyodide.unpackArchive(files[n], "zip"));
  return pyodide;
}

const THINKING_MS = 30_000; // A search takes about a second, but the first one also starts Python.
let thinker, latest;

// The move that a hard bot makes from a view, or null if the worker fails or does not answer.
export function searched(view) {
  if (latest?.view !== view) latest = { view, move: search(view).catch(giveUp) };
  return latest.move;
}

function search(view) {
  return new Promise((answer, fail) => {
    thinker ??= new Worker(here("thinker.js"), { type: "module" });
    const { port1, port2 } = new MessageChannel();
    const patience = setTimeout(fail, THINKING_MS);
    port1.onmessage = ({ data }) => {
      clearTimeout(patience);
      (data ? answer : fail)(data);
    };
    thinker.onerror = () => port1.onmessage({ data: null });
    thinker.postMessage(view, [port2]);
  });
}

function giveUp() {
  thinker?.terminate();
  thinker = latest = undefined;
  return null;
}

const MODULES = ["page", "table", "spots", "screen", "lobby", "history", "editor", "file_faults"];

// Gives a function that calls a method of `Page` in page.py.
export async function startPython() {
  const pyodide = await loadPython();
  await Promise.all(MODULES.map(async (name) => pyodide.FS.writeFile(`${name}.py`, await download(`${name}.py`))));
  const page = pyodide.runPython("from page import Page; Page()");
  return (...request) => JSON.parse(page(JSON.stringify(request)));
}
