// Starts the playground, and connects the controls around the table.

import { focusTable } from "./board.js";
import { markdown, notify, part } from "./dom.js";
import { connect, dealt, goBack, newGame, pause, refresh, restore, screen, send, setLevel } from "./game.js";
import { buildLobby, edit, faultText, isReady, listenToLobby, lobby, offerOwnRules, openLobby } from "./lobby.js";
import { startPython } from "./python.js";
import { showUnreadable, store, stored } from "./storage.js";
import { language, speak, word } from "./words.js";

const setup = part("setup");
let ask;

const anySeed = () => Math.floor(Math.random() * 1e9);

// Deal the form's rules. It says whether an unfinished game was put aside.
function deal() {
  part("lobby").open = false;
  return newGame(lobby.toml, lobby.players, lobby.seed ? Number(lobby.seed) : anySeed());
}

function goToTable() {
  part("game").scrollIntoView({ block: "start" });
  focusTable();
}

// Put the rules of the game on the table into the form.
function followTable() {
  const { rules, players } = dealt();
  if (rules === lobby.toml && players === lobby.players) return;
  edit("visit", rules, players, "");
  return offerOwnRules();
}

function backToLeftGame() {
  notify(goBack() ? followTable() : word("badLeftGame"));
  goToTable();
}

// Put a link's rules into the form, and deal them if that is possible. It gives the messages to show.
function followLink({ rules, players = "3", seed }) {
  const stays = screen ? word("gameStays") : "";
  const fault = ask("fault_in", rules);
  if (fault) return [`${word("badLink")} ${faultText(fault)} ${stays}`];
  const isCount = /^([2-9]|1[0-2])$/.test(players);
  edit("visit", rules, isCount ? Number(players) : 3, /^\d{1,9}$/.test(seed) ? seed : "");
  const outcome = lobby.shortage ? `${word("undealtLink")} ${stays}` : deal() && [word("gameKept"), "back", backToLeftGame];
  return [isCount ? "" : word("badPlayers"), outcome, offerOwnRules()];
}

// The game of a link if there is one, else the stored game, else a new one.
function begin() {
  // A link in a sentence often takes the full stop with it.
  const link = Object.fromEntries(new URLSearchParams(location.search.replace(/[.,;:!?)]+$/, "")));
  const hadForm = stored("lobby");
  buildLobby(ask);
  showUnreadable();
  const messages = [openLobby() ? "" : word("badForm"), restore().error && word("badSave")];
  if (screen && !hadForm) followTable();
  if ("rules" in link) {
    messages.push(...followLink(link));
    history.replaceState(null, "", location.pathname); // So that a reload goes on with the game.
  }
  // Some game must be on the table, even if the form's rules cannot be dealt.
  if (!screen) lobby.shortage ? newGame('preset = "classic"', 3, anySeed()) : deal();
  refresh();
  notify(...messages);
  if ("rules" in link && lobby.shortage) isReady();
}

// A button can bring something else under the pointer. The second click of a double click must not
// press that, or press the same button again.
function ignoreDoubleClicks() {
  let isSpent = false;
  const look = (event) => {
    if (event.detail < 2) isSpent = Boolean(event.target.closest(".pg-button:not(.pg-repeats), [data-key^=flip]"));
    else if (isSpent || event.target.closest("[data-key]:not(.pg-held), [data-key^=flip]")) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  window.addEventListener("click", look, true);
  window.addEventListener("input", () => (isSpent = false));
}

function setLanguage(code) {
  speak(code);
  setup.language.value = language;
  ask?.("speak", language, word("you"), word("bot"));
}

function listen() {
  listenToLobby();
  ignoreDoubleClicks();
  setup.onsubmit = (event) => {
    event.preventDefault();
    notify();
    if (!isReady()) return;
    deal();
    goToTable();
  };
  setup.language.onchange = () => {
    setLanguage(setup.language.value);
    store("language", language);
    refresh();
    buildLobby(ask);
    openLobby();
    showUnreadable();
  };
  setup.opponents.onchange = () => {
    store("opponents", setup.opponents.value);
    setLevel(setup.opponents.value);
  };
  for (const box of part("pace").elements) {
    box.checked = stored(box.name) === "true";
    box.onchange = () => {
      store(box.name, box.checked);
      refresh();
    };
  }
  part("again").onclick = () => {
    newGame(dealt().rules, dealt().players, anySeed());
    focusTable();
  };
  part("back").onclick = backToLeftGame;
  part("elsewhere").lastElementChild.onclick = () => {
    restore();
    focusTable();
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
