// Draws the screen that table.py describes, and tells it what was pressed. No rule is in here.

const RANKS = { T: "10", X: "★" };
const RANK_NAMES = { T: "10", J: "jack", Q: "queen", K: "king", A: "ace" };
const SUITS = { c: "♣", d: "♦", h: "♥", s: "♠", b: "", r: "" };
const SUIT_NAMES = { c: "clubs", d: "diamonds", h: "hearts", s: "spades", b: "black", r: "red" };
const ZONES = ["hand", "face up", "face down", "reserve"];

const part = (name) => document.getElementById(`pg-${name}`);
const here = (path) => new URL(path, import.meta.url).href;
const form = part("setup");
const chosen = new Set();
let python, screen, botTimer;

const ask = (...request) => JSON.parse(python(JSON.stringify(request)));

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function cardName([rank, suit, pack]) {
  const name =
    rank === "X" ? `${SUIT_NAMES[suit]} joker` : `${RANK_NAMES[rank] ?? rank} of ${SUIT_NAMES[suit]}`;
  return pack ? `${name}, second pack` : name;
}

// With a key, the card is a button: the key is its text, or the move that flips it.
function card(text, key) {
  const made = element(key ? "button" : "span", { className: "pg-card" });
  if (text) {
    // U+FE0E keeps a suit from being drawn as an emoji.
    made.append(RANKS[text[0]] ?? text[0], element("br"), `${SUITS[text[1]]}\uFE0E`);
    made.classList.toggle("pg-red", "dhr".includes(text[1]));
  } else {
    made.classList.add("pg-back");
  }
  made.setAttribute("aria-label", text ? cardName(text) : (key ?? "hidden card"));
  if (key) {
    made.dataset.key = key;
    made.classList.toggle("pg-usable", screen.usable.includes(key));
    if (text) made.setAttribute("aria-pressed", chosen.has(key));
    made.onclick = () => (text ? toggle(key) : press(key));
  } else {
    made.setAttribute("role", "img");
  }
  return made;
}

function zone(label, cards, yours) {
  const key = (text, index) => (yours ? (text ?? `flip ${index}`) : undefined);
  const row = cards.map((text, index) => card(text, key(text, index)));
  return element(
    "div",
    { className: "pg-zone" },
    element("span", {}, label),
    element("div", { className: "pg-cards" }, ...row),
  );
}

function seat(player, yours) {
  const zones = ZONES.filter((name) => player[name].length).map((name) =>
    zone(name, player[name], yours && name !== "reserve"),
  );
  const className = player.moving ? "pg-seat pg-moving" : "pg-seat";
  return element("div", { className }, element("strong", {}, player.name), ...zones);
}

const control = (key) => part("game").querySelector(`[data-key="${key}"]`);

function draw(message = screen.prompt) {
  const focused = document.activeElement?.dataset.key;
  const [you, ...bots] = screen.seats;
  part("bots").replaceChildren(...bots.map((bot) => seat(bot, false)));
  part("pile").replaceChildren(zone(`pile (${screen.pile.length})`, screen.pile, false));
  part("facts").textContent = screen.facts;
  part("you").replaceChildren(seat(you, true));
  part("status").textContent = message;
  for (const button of part("buttons").children) {
    button.hidden = ![...screen.buttons, "hint"].includes(button.dataset.key);
    // Not `disabled`, which would throw the keyboard's focus away while the bots move.
    button.setAttribute("aria-disabled", screen.waiting || screen.over);
  }
  if (focused) (control(focused)?.offsetParent ? control(focused) : control("hint")).focus();
}

function show(answer) {
  if (answer.refusal) return draw(answer.refusal);
  screen = answer;
  draw();
  const story = part("story");
  story.append(...screen.story.slice(story.children.length).map((line) => element("p", {}, line)));
  part("code").textContent = screen.code;
  for (const pane of [story, part("code")]) pane.scrollTop = pane.scrollHeight;
  clearTimeout(botTimer);
  if (screen.waiting) botTimer = setTimeout(() => show(ask("bot")), form.pace.value);
}

function toggle(key) {
  if (!chosen.delete(key)) chosen.add(key);
  draw();
}

function press(button) {
  const answer = button === "hint" ? ask("hint") : ask("press", button, [...chosen]);
  if (!answer.refusal) chosen.clear();
  if (!answer.button) return show(answer);
  answer.cards.forEach((text) => chosen.add(text));
  draw(answer.text);
  control(answer.button).focus();
}

function deal() {
  const rules = [form.preset.value, ...new FormData(form).getAll("house")].join("+");
  const seed = form.seed.value === "" ? Math.floor(Math.random() * 1e6) : Number(form.seed.value);
  const answer = ask("deal", Number(form.players.value), rules, seed);
  if (!answer.refusal) {
    chosen.clear();
    part("story").replaceChildren();
  }
  show(answer);
}

async function fetched(path) {
  const response = await fetch(here(path));
  if (!response.ok) throw new Error(`${path} is missing from this copy of the site`);
  return response;
}

async function start() {
  const wheels = await (await fetched("runtime/wheels.json")).json();
  const { loadPyodide } = await import(here("runtime/pyodide.mjs"));
  const pyodide = await loadPyodide({ indexURL: here("runtime/") });
  await pyodide.loadPackage(wheels.map((wheel) => here(`runtime/${wheel}`)));
  python = pyodide.runPython(`${await (await fetched("table.py")).text()}\nPage()`);

  const { presets, houseRules } = ask("choices");
  form.preset.append(...presets.map((name) => element("option", {}, name)));
  for (const value of houseRules) {
    const box = element("input", { type: "checkbox", name: "house", value });
    part("house").append(element("label", {}, box, ` ${value}`));
  }
  for (const button of part("buttons").children) button.onclick = () => press(button.dataset.key);
  form.onsubmit = (event) => {
    event.preventDefault();
    deal();
  };
  deal();
  part("loading").hidden = true;
  part("all").hidden = false;
}

start().catch((error) => {
  part("loading").textContent =
    `The playground could not start: ${error.message}. ` +
    "Whoever builds the site needs Node.js, and must run docs/tools/bundle_playground.py first.";
});
