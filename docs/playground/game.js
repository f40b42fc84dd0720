// The game on the table: it is kept in the browser's storage, and its bots move on a timer.

import { draw, listenToTable } from "./board.js";
import { notify, part } from "./dom.js";
import { prefersStillness, prepareFlights } from "./flights.js";
import { searched } from "./python.js";
import { setAside, store, stored } from "./storage.js";
import { word } from "./words.js";

const BOT_MS = 1000; // The shortest pause before a bot moves.
const SETTLE_MS = 400; // The pause after the last card has landed.
const REACTION_MS = 6000; // To notice that you can play out of turn. Choosing a card stops the clock.
const [setup, pace] = [part("setup"), part("pace")];
let ask, saved, plan;
export let screen;

export function connect(askPython) {
  ask = askPython;
  const level = stored("opponents");
  setup.opponents.value = { counting: "medium", searching: "hard" }[level] ?? level; // A browser may hold these older names.
  setup.opponents.value ||= "easy";
  ask("opponents", setup.opponents.value);
  listenToTable(send);
  window.addEventListener("storage", stepBackIfElsewhere);
}

// All tabs share one stored game. The tab that moved last has it, and the others wait.
function stepBackIfElsewhere() {
  const isElsewhere = ![null, saved].includes(stored("game"));
  part("elsewhere").hidden = !isElsewhere;
  part("you").inert = part("end").inert = isElsewhere;
  if (isElsewhere) pause();
  return isElsewhere;
}

export const send = (...request) => stepBackIfElsewhere() || show(ask(...request));
export const refresh = () => send("screen");

// Put the stored game on the table. It gives Python's answer, if there is such a game.
export function restore() {
  saved = stored("game");
  const answer = saved ? ask("restore", saved) : {};
  if (answer.error) setAside(saved);
  if (answer.saved) show(answer);
  stepBackIfElsewhere();
  return answer;
}

// Games in which the visitor has moved are put aside, not lost: one a line, the latest first.
const leftGames = () => (stored("left") ?? "").split("\n").filter(Boolean);
const unfinished = () => (screen?.hasMoved && !screen.places ? [screen.saved] : []);

// The rules, as a rule file, and the number of players of the game on the table.
export const dealt = () => JSON.parse(screen.saved);

// It says whether an unfinished game was put aside.
export function newGame(rules, players, seed) {
  if (stepBackIfElsewhere()) restore();
  const left = unfinished();
  store("left", [...left, ...leftGames()].join("\n"));
  send("deal", rules, players, seed);
  return left.length > 0;
}

// The present game goes to the back of the line, so each press leads to another one.
// It says whether the game that was left could be read.
export function goBack() {
  if (stepBackIfElsewhere()) restore();
  const [latest, ...earlier] = leftGames();
  if (!latest) return true; // Another tab has taken it.
  const answer = ask("restore", latest);
  if (answer.error) setAside(latest);
  store("left", [...earlier, ...(answer.error ? [] : unfinished())].join("\n"));
  answer.error ? refresh() : show(answer);
  return !answer.error;
}

export function setLevel(level) {
  ask("opponents", (setup.opponents.value = level));
  refresh();
}

function show(answer) {
  if (answer.error) return notify(answer.error);
  // Cards that are still flying land at once if there is a new move, or the visitor chooses a card.
  const fly = answer.saved !== screen?.saved || answer.chosen.length ? prepareFlights(answer) : () => 0;
  screen = answer;
  store("game", screen.saved);
  saved = stored("game");
  const isTimed = screen.moment === "out-of-turn" && !pace.patient.checked && !screen.chosen.length;
  draw(screen, isTimed ? word("timed", { seconds: REACTION_MS / 1000 }) : "");
  const left = leftGames().length;
  Object.assign(part("back"), { hidden: !left, textContent: word(left > 1 ? "backToMany" : "back", { left }) });
  schedule(isTimed, fly());
}

// A tap that changes nothing here leaves the timer or the search as it is.
function schedule(isTimed, flightMs) {
  const isQuick = pace.quick.checked || screen.isHurried;
  const key = JSON.stringify([screen.saved, screen.moment, screen.puzzle, isTimed, isQuick]);
  if (plan?.key === key || part("rules").open) return;
  pause();
  const own = (plan = { key });
  const after = (ms) => new Promise((go) => (own.timer = setTimeout(go, ms)));
  if (isTimed) {
    part("clock").animate({ width: ["100%", "0%"] }, { duration: REACTION_MS, easing: prefersStillness() ? "steps(6)" : "linear" });
    after(REACTION_MS).then(() => send("press", "pass"));
  } else if (screen.moment === "bots") {
    const thought = screen.puzzle ? searched(screen.puzzle) : "";
    Promise.all([thought, after(isQuick ? 0 : Math.max(BOT_MS, flightMs + SETTLE_MS))]).then(([move]) => {
      if (plan !== own) return;
      if (move !== null) return send("bot", move);
      notify(word("noSearch"));
      setLevel("medium");
    });
  }
}

export function pause() {
  clearTimeout(plan?.timer);
  plan = undefined;
  for (const running of part("clock").getAnimations()) running.cancel();
}
