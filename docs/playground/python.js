// Starts Python in the browser.

const here = (path) => new URL(path, import.meta.url).href;

async function download(path) {
  const response = await fetch(here(path));
  if (!response.ok) throw Object.assign(new Error(`${path}: ${response.status}`), { path });
  return new Uint8Array(await response.arrayBuffer());
}

// Gives a function that calls a method of `Page` in page.py.
export async function startPython() {
  const names = JSON.parse(new TextDecoder().decode(await download("runtime/files.json")));
  // Pyodide waits for ever for a file that fails, so each is first fetched into the cache here.
  const files = await Promise.all(names.map((name) => download(`runtime/${name}`)));
  const { loadPyodide } = await import(here("runtime/pyodide.mjs"));
  const pyodide = await loadPyodide({ indexURL: here("runtime/") });
  names.forEach((name, n) => name.endsWith(".whl") && pyodide.unpackArchive(files[n], "zip"));
  for (const name of ["page.py", "table.py", "lobby.py"]) pyodide.FS.writeFile(name, await download(name));
  const page = pyodide.runPython("from page import Page; Page()");
  return (...request) => JSON.parse(page(JSON.stringify(request)));
}
