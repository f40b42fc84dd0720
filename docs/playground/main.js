// Starts the playground, keeps the game in the browser's storage, and paces the bots.

import { draw } from "./board.js";
import { markdown, part } from "./dom.js";
import { drawLobby } from "./lobby.js";
import { startPython } from "./python.js";
import { language, speak, word } from "./words.js";

const BOT_MS = 1000;
const REACTION_MS = 6000; // To notice that you can play out of turn. Choosing a card stops the clock.
const [setup, pace] = [part("setup"), part("pace")];
let ask, screen, timer;

// A browser may forbid storage. The game is then only lost on a reload.
function stored(key, value) {
  try {
    return value === undefined ? localStorage.getItem(`palace-${key}`) : localStorage.setItem(`palace-${key}`, value);
  } catch {
    return null;
  }
}

const anySeed = () => Math.floor(Math.random() * 1e9);
const send = (...request) => show(ask(...request));

function show(answer) {
  if (answer.error) return void (part("notice").textContent = answer.error);
  screen = answer;
  stored("game", screen.saved);
  draw(screen, send);
  clearTimeout(timer);
  const isTimed = screen.moment === "out-of-turn" && !pace.patient.checked && !screen.chosen.length;
  for (const running of part("clock").getAnimations()) running.cancel();
  if (isTimed) {
    part("clock").animate({ width: ["100%", "0%"] }, REACTION_MS);
    timer = setTimeout(() => send("press", "pass"), REACTION_MS);
  } else if (screen.moment === "bots") {
    timer = setTimeout(() => send("bot"), pace.quick.checked ? 0 : BOT_MS);
  }
}

function deal() {
  const seed = setup.seed.value === "" ? anySeed() : setup.seed.valueAsNumber;
  const answer = ask("deal", setup.players.valueAsNumber, seed);
  part("notice").textContent = answer.error ? word("tooMany") : "";
  if (answer.error) return;
  part("lobby").open = false;
  show(answer);
}

// The game of a link if there is one, else the stored game, else a new one.
function begin() {
  const link = new URLSearchParams(location.search);
  const [isLink, saved] = [link.has("rules"), stored("game")];
  let answer = { error: "" };
  if (isLink) {
    answer = ask("follow", link.get("rules"), link.get("players") ?? "3", anySeed());
    history.replaceState(null, "", location.pathname); // So that a reload goes on with the game.
  } else if (saved) {
    answer = ask("restore", saved);
  }
  if ("error" in answer) deal();
  else show(answer);
  if (answer.error) part("notice").textContent = `${word(isLink ? "badLink" : "badSave")} ${answer.error}`;
  setup.players.value = screen.seats.length;
}

function setLanguage(code) {
  speak(code);
  setup.language.value = language;
  ask?.("speak", language, word("you"), word("bot"));
}

function listen() {
  setup.onsubmit = (event) => {
    event.preventDefault();
    deal();
    part(part("notice").textContent ? "notice" : "game").scrollIntoView({ block: "nearest" });
  };
  setup.language.onchange = () => {
    setLanguage(setup.language.value);
    stored("language", language);
    send("screen");
    drawLobby(ask("lobby_screen"), ask);
  };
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
    clearTimeout(timer); // The game waits while its rules are read.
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
    drawLobby(ask("lobby_screen"), ask);
    part("loading").hidden = true;
    part("all").hidden = false;
  } catch (error) {
    offerRetry(`${word("failed")} ${error.message}. ${error.path === "runtime/files.json" ? word("unbundled") : ""}`);
  } finally {
    clearTimeout(patience);
  }
}

start();
