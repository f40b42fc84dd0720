// Starts the playground, keeps the game in the browser's storage, and paces the bots.

import { draw } from "./board.js";
import { markdown, notify, part, stored } from "./dom.js";
import { buildLobby, edit, lobby, replaceRules, shortage } from "./lobby.js";
import { searched, startPython } from "./python.js";
import { language, speak, word } from "./words.js";

const BOT_MS = 1000;
const REACTION_MS = 6000; // To notice that you can play out of turn. Choosing a card stops the clock.
const LATE_MS = 1500; // For so long after that, a press was meant for the offer that has gone.
const [setup, pace] = [part("setup"), part("pace")];
let ask, screen, timer, thought, isLate;

const send = (...request) => show(ask(...request));
const act = (...request) => isLate || send(...request);

function show(answer) {
  if (answer.error) return notify(answer.error);
  screen = answer;
  stored("game", screen.saved);
  const isTimed = screen.moment === "out-of-turn" && !pace.patient.checked && !screen.chosen.length;
  draw(screen, act, isTimed ? word("timed", { seconds: REACTION_MS / 1000 }) : "");
  part("fixed").textContent = setup.seed.value === String(screen.seed) ? word("fixed", screen) : "";
  pause();
  if (isTimed) {
    part("clock").animate({ width: ["100%", "0%"] }, REACTION_MS);
    timer = setTimeout(lapse, REACTION_MS);
  } else if (screen.moment === "bots") {
    const view = setup.opponents.value === "searching" && ask("puzzle").view;
    if (view) think(view);
    else timer = setTimeout(() => send("bot", setup.opponents.value), pace.quick.checked ? 0 : BOT_MS);
  }
}

function pause() {
  clearTimeout(timer);
  thought = null;
  for (const running of part("clock").getAnimations()) running.cancel();
}

async function think(view) {
  const own = (thought = searched(view));
  const [move] = await Promise.all([own, new Promise((go) => setTimeout(go, pace.quick.checked ? 0 : BOT_MS))]);
  if (thought === own) move ? send("answer", move) : send("bot", "searching");
}

function lapse() {
  isLate = true;
  setTimeout(() => (isLate = false), LATE_MS);
  send("press", "pass");
}

// A game that is under way is put aside, not lost.
function deal() {
  if (lobby.shortage) return notify(shortage());
  if (screen?.hasBegun) stored("left", screen.saved);
  part("lobby").open = false;
  send("deal", setup.seed.value === "" ? Math.floor(Math.random() * 1e9) : setup.seed.valueAsNumber);
  part("back").hidden = !stored("left");
}

function goBack() {
  const left = stored("left");
  stored("left", screen.hasBegun ? screen.saved : "");
  send("restore", left);
  part("back").hidden = !stored("left");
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
  const [game, form] = [stored("game"), stored("lobby")];
  buildLobby(ask);
  const restored = game ? ask("restore", game) : {};
  if (restored.saved) show(restored);
  try {
    fillForm(JSON.parse(form ?? restored.saved));
  } catch {
    // Nothing is stored, or nothing that can be read, so the form stays as it is.
  }
  let problem = restored.error ? `${word("badSave")} ${restored.error}` : "";
  if ("rules" in link) {
    problem = fillForm(link);
    history.replaceState(null, "", location.pathname); // So that a reload goes on with the game.
    if (!problem.startsWith(word("badLink"))) deal();
  }
  if (!screen && lobby.shortage) {
    const wanted = JSON.parse(stored("lobby")); // Some game must be on the table meanwhile.
    fillForm({ rules: 'preset = "classic"' });
    deal();
    fillForm(wanted);
    notify(shortage());
  }
  if (screen) show(screen);
  else deal();
  if (problem) notify(problem);
  part("back").hidden = !stored("left");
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
    deal();
    part(lobby.shortage ? "notice" : "you").scrollIntoView({ block: "nearest" });
  };
  setup.language.onchange = () => {
    setLanguage(setup.language.value);
    stored("language", language);
    send("screen");
    buildLobby(ask);
  };
  setup.opponents.value = stored("opponents") ?? "easy";
  setup.opponents.onchange = () => {
    stored("opponents", setup.opponents.value);
    show(screen);
  };
  part("back").onclick = goBack;
  part("resign").onclick = () => confirm(word("reallyResign")) && send("resign");
  for (const box of pace.elements) {
    box.checked = stored(box.name) === "true";
    box.onchange = () => {
      stored(box.name, box.checked);
      show(screen);
    };
  }
  part("show-rules").onclick = () => {
    part("rules").lastElementChild.replaceChildren(...markdown(ask("rules").text));
    part("rules").showModal();
    pause(); // The game waits while its rules are read.
  };
  part("rules").onclose = () => show(screen);
  // The site's theme would turn the page on these keys, and a held key would make move after move.
  const hold = (event) => {
    if (/^[np.,]$/i.test(event.key)) event.stopPropagation();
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
    listen();
    begin();
    part("loading").hidden = true;
    part("all").hidden = false;
  } catch (error) {
    offerRetry(`${word("failed")} ${error.message}. ${error.path === "runtime/files.json" ? word("unbundled") : ""}`);
  } finally {
    clearTimeout(patience);
  }
}

start();
