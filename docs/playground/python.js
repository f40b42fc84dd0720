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

let thinker;

// The move that a searching bot makes from a view, or null if it could not think.
export function searched(view) {
  thinker ??= new Worker(here("thinker.js"), { type: "module" });
  return new Promise((answer) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => answer(data);
    thinker.onerror = () => {
      thinker = undefined;
      answer(null);
    };
    thinker.postMessage(view, [port2]);
  });
}

// Gives a function that calls a method of `Page` in page.py.
export async function startPython() {
  const pyodide = await loadPython();
  for (const name of ["page.py", "table.py", "lobby.py"]) pyodide.FS.writeFile(name, await download(name));
  const page = pyodide.runPython("from page import Page; Page()");
  return (...request) => JSON.parse(page(JSON.stringify(request)));
}
