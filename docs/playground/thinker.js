// A worker with a Python of its own, in which a hard bot thinks while the page stays alive.

import { loadPython } from "./python.js";

const think = loadPython().then((pyodide) =>
  pyodide.runPython(`
from random import Random
from palace_rules import from_json
from palace_rules.bots import LEVELS
lambda view: str(LEVELS["hard"](from_json(view), Random()))`),
);

// The answer is a move's text, or null if anything failed.
onmessage = ({ data: view, ports }) =>
  think.then((bot) => bot(view)).catch(() => null).then((move) => ports[0].postMessage(move));
