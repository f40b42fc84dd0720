// Starts the playground, and connects the controls around the table.

import { focusTable } from "./board.js";
import { markdown, notify, part, stored } from "./dom.js";
import { connect, goBack, newGame, pause, refresh, restore, screen, send, setLevel } from "./game.js";
import { buildLobby, edit, isReady, lobby, replaceRules } from "./lobby.js";
import { startPython } from "./python.js";
import { language, speak, word } from "./words.js";

const setup = part("setup");
let ask;

const anySeed = () => Math.floor(Math.random() * 1e9);

// It says whether the form's rules could be dealt.
function deal() {
  if (!isReady()) return false;
  part("lobby").open = false;
  newGame("deal", setup.seed.value === "" ? anySeed() : setup.seed.valueAsNumber);
  return true;
}

function goToTable() {
  part("game").scrollIntoView({ block: "start" });
  focusTable();
}

// Fill the form from a link or from storage. It gives what was wrong, if anything.
function fillForm({ rules, players, seed }) {
  const error = replaceRules("set_file", rules);
  if (error) return `${word("badLink")} ${error}`;
  setup.seed.value = /^\d{1,9}$/.test(seed) ? seed : "";
  const isCount = /^([2-9]|1[0-2])$/.test(players);
  edit("set_players", isCount ? Number(players) : 3);
  return isCount || players === undefined ? "" : word("badPlayers");
}

// The game of a link if there is one, else the stored game, else a new one.
function begin() {
  // A link in a sentence often takes the full stop with it.
  const link = Object.fromEntries(new URLSearchParams(location.search.replace(/[.,;:!?)]+$/, "")));
  const form = stored("lobby");
  buildLobby(ask);
  const restored = restore();
  try {
    fillForm(JSON.parse(form ?? restored.saved));
  } catch {
    // Nothing is stored, or nothing that can be read, so the form stays as it is.
  }
  let problem = restored.error ? `${word("badSave")} ${restored.error}` : "";
  let isDealt = true;
  if ("rules" in link) {
    problem = fillForm(link);
    history.replaceState(null, "", location.pathname); // So that a reload goes on with the game.
    if (!problem.startsWith(word("badLink"))) isDealt = deal();
  }
  if (!screen && lobby.shortage) {
    const wanted = JSON.parse(stored("lobby")); // Some game must be on the table meanwhile.
    fillForm({ rules: 'preset = "classic"' });
    deal();
    fillForm(wanted);
  }
  if (!screen) deal();
  refresh();
  if (!isDealt) isReady();
  if (problem) notify(problem);
}

function setLanguage(code) {
  speak(code);
  setup.language.value = language;
  ask?.("speak", language, word("you"), word("bot"));
}

function listen() {
  setup.onsubmit = (event) => {
    event.preventDefault();
    notify("");
    if (deal()) goToTable();
  };
  setup.language.onchange = () => {
    setLanguage(setup.language.value);
    stored("language", language);
    refresh();
    buildLobby(ask);
  };
  setup.opponents.onchange = () => {
    stored("opponents", setup.opponents.value);
    setLevel(setup.opponents.value);
  };
  for (const box of part("pace").elements) {
    box.checked = stored(box.name) === "true";
    box.onchange = () => {
      stored(box.name, box.checked);
      refresh();
    };
  }
  part("again").onclick = () => {
    newGame("deal_again", anySeed());
    focusTable();
  };
  part("back").onclick = () => {
    goBack();
    goToTable();
  };
  part("resign").onclick = () => {
    if (!confirm(word("reallyResign"))) return;
    send("resign");
    goToTable();
  };
  part("undo").onclick = () => send("undo");
  part("show-options").onclick = () => {
    part("basics").scrollIntoView({ block: "start" });
    setup.preset.focus({ preventScroll: true });
  };
  part("show-rules").onclick = () => {
    part("rules").lastElementChild.replaceChildren(...markdown(ask("rules").text));
    part("rules").showModal();
    pause(); // The game waits while its rules are read.
  };
  part("rules").onclose = refresh;
  // The site's theme would turn the page or search on these keys, and a held key would make move after move.
  const hold = (event) => {
    if (/^[npsf.,]$/i.test(event.key)) event.stopPropagation();
    if (event.repeat && event.key === "Enter") event.preventDefault();
  };
  window.addEventListener("keydown", hold, true);
}

async function start() {
  const [status, retry] = part("loading").children;
  const offerRetry = (text) => {
    status.textContent = text;
    retry.hidden = false;
    retry.onclick = () => location.reload();
  };
  setLanguage(stored("language") ?? navigator.language.slice(0, 2));
  status.textContent = word("loading");
  const patience = setTimeout(() => offerRetry(`${word("loading")} ${word("slow")}`), 45_000);
  try {
    ask = await startPython();
    setLanguage(language);
    connect(ask);
    listen();
    part("loading").hidden = true;
    part("all").hidden = false;
    begin();
  } catch (error) {
    part("loading").hidden = false;
    part("all").hidden = true;
    offerRetry(`${word("failed")} ${error.message}. ${error.path === "runtime/files.json" ? word("unbundled") : ""}`);
  } finally {
    clearTimeout(patience);
  }
}

start();
