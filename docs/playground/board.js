// Draws the table that screen.py describes, and passes on what is pressed.

import { backs, card, count, fan, place, tableCards } from "./cards.js";
import { box, copyable, element, part } from "./dom.js";
import { language, word } from "./words.js";

const drawn = new WeakMap();
const line = (text) => element("p", {}, text);
const controls = (selector) => [...part("game").querySelectorAll(`${selector}[data-key]`)];
const liveCards = () => [...part("own").querySelectorAll(".pg-live")];

// A part is built anew only if what it shows has changed, so a finger that is on it loses no tap.
function fill(name, contents, build) {
  const [parent, summary] = [part(name), JSON.stringify([language, contents])];
  if (drawn.get(parent) !== summary) parent.replaceChildren(...build());
  drawn.set(parent, summary);
}

const reserve = (screen, { seat, reserve: cards }) =>
  screen.hasReserves ? backs(`reserve-${seat}`, "pg-reserve", word("reserve"), cards.length) : "";

function opponent(screen, seat) {
  const isThinking = screen.moment === "bots" && screen.mover === seat.seat;
  const name = screen.names[seat.seat];
  const dots = element("span", { className: "pg-dots", role: "img", ariaLabel: word("thinking", { name }) }, box(""), box(""), box(""));
  const made = box(
    "pg-seat",
    element("strong", {}, name),
    box("pg-tray", backs(`hand-${seat.seat}`, "pg-backs", word("hand"), seat.held, 5), reserve(screen, seat)),
    tableCards(seat, screen.isStacking),
    seat.left ? element("em", {}, word(seat.left)) : "",
    isThinking ? dots : "",
  );
  made.classList.toggle("pg-moving", screen.mover === seat.seat);
  return made;
}

function middle({ stock, pile, burned, direction }) {
  const labelled = (name, cards) => box("pg-zone", cards, element("span", { ariaHidden: "true" }, word(name)));
  const top = pile.count ? [...pile.top.map(card), count(pile.count)] : [box("pg-card pg-gap")];
  const arrow = { clockwise: "↻", anticlockwise: "↺" }[direction];
  return [
    labelled("stock", backs("stock", "pg-heap", word("stock"), stock)),
    labelled("pile", place("pile", "pg-pile", `${word("pile")} ${pile.count}`, ...top)),
    labelled("burned", backs("burned", "pg-heap pg-ashes", word("burned"), burned)),
    element("span", { id: "pg-direction", role: "img", ariaLabel: word(direction), title: word(direction) }, arrow),
  ];
}

function drawCards(screen) {
  const [own, ...others] = screen.seats;
  fill("bots", [others, screen.moment, screen.mover, screen.isStacking, screen.hasReserves], () => others.map((seat) => opponent(screen, seat)));
  part("bots").style.setProperty("--seats", Math.ceil(others.length / (others.length > 5 ? 2 : 1)));
  part("middle").replaceChildren(...middle(screen));
  part("hand").ariaLabel = word("hand");
  fill("hand", own.hand, () => fan(own.hand));
  const sign = element("strong", { id: "pg-your-turn" }, word("yourTurn"));
  fill("own-table", [own.spots, own.reserve.length, screen.hasReserves], () => [sign, tableCards(own, true), reserve(screen, own)]);
  for (const each of controls(".pg-held")) {
    each.classList.toggle("pg-live", screen.lit.includes(each.dataset.key));
    if (!isFlip(each)) each.ariaPressed = screen.chosen.includes(each.dataset.key);
  }
  setTabStop(liveCards()[0]);
  drawScrollButtons();
}

// A hand that is too long for the table scrolls. A button on each side counts the cards out of sight.
function drawScrollButtons() {
  const hand = part("hand").getBoundingClientRect();
  const cards = [...part("hand").querySelectorAll(".pg-held")].map((each) => each.getBoundingClientRect());
  const label = (name, number, text) => Object.assign(part(name), { hidden: !number, textContent: text, ariaLabel: word("moreCards", { number }) });
  const [left, right] = [cards.filter((each) => each.left < hand.left).length, cards.filter((each) => each.right > hand.right).length];
  label("more-left", left, `◂ ${left}`);
  label("more-right", right, `${right} ▸`);
}

// The cards are one tab stop, and the arrow keys go round those that can be used.
const setTabStop = (stop) => controls(".pg-held").forEach((each) => (each.tabIndex = each === stop ? 0 : -1));
const isFlip = (button) => button.dataset.key.startsWith("flip");

function drawButtons(name, wanted) {
  fill(name, wanted.map(({ key }) => key), () => wanted.map(() => element("button", { className: "pg-button" })));
  wanted.forEach(({ key, label, short, live }, n) => {
    const button = part(name).children[n];
    const text = short ?? label ?? word(key);
    if (button.textContent !== text) button.textContent = text;
    // It is never `disabled`: pressing it anyway says what is missing.
    Object.assign(button, { tabIndex: live ? 0 : -1, ariaLabel: short ? label : null }).dataset.key = key;
    button.classList.toggle("pg-live", live);
    button.classList.toggle("pg-short", Boolean(short));
    button.classList.toggle("pg-quiet", key !== wanted[0].key && name === "buttons");
  });
}

function status({ message, nudge, moment, prompt, names, mover }, timeLimit) {
  if (moment === "over") return "";
  if (message || nudge) return message || word(nudge);
  return moment === "bots" ? word("thinking", { name: names[mover] }) : `${prompt} ${timeLimit}`.trim();
}

function verdictOf({ word: key, place }) {
  return word(key, { place, nth: { 2: "2nd", 3: "3rd" }[place] ?? `${place}th` });
}

function drawEnd({ verdict, places, names, prompt }) {
  const isOut = verdict && !places; // The visitor has left the game, and the bots play on.
  fill("out", isOut && verdict, () => (isOut ? [element("strong", {}, verdictOf(verdict)), line(word("playOn"))] : []));
  part("end").hidden = !places;
  if (!places) return;
  part("end").dataset.verdict = verdict.word;
  part("verdict").textContent = verdictOf(verdict);
  part("result").textContent = prompt;
  const rows = places.map((seats, n) => {
    const value = places.slice(0, n).flat().length + 1;
    return element("li", { value, className: seats.includes(0) ? "pg-mine" : "" }, seats.map((seat) => names[seat]).join(", "));
  });
  part("places").replaceChildren(...rows);
}

function drawNotes(screen) {
  part("title").textContent = part("title").title = screen.title;
  part("aim").textContent = screen.aim;
  part("tips").textContent = screen.tips.map((key) => word(key)).join(" ");
  part("resign").hidden = !screen.isIn;
  part("undo").ariaDisabled = !screen.hasMoved;
  const rows = screen.seats.flatMap(({ seat, hand, reserve: cards }) => [[seat, "hand", seat ? hand : []], [seat, "reserve", cards]]);
  const seen = rows.filter(([, , cards]) => cards.length);
  const told = seen.map(([seat, zone, cards]) => line(`${screen.names[seat]} · ${word(zone)} · ${cards.map(({ name }) => name).join(" ")}`));
  part("seen").replaceChildren(...told);
  part("seen").previousElementSibling.hidden = !told.length;
  copyable(part("code"), "code", screen.code);
}

function drawStory({ story: lines, hasMoved, aim }) {
  const story = part("story");
  part("latest").replaceChildren(...(hasMoved ? lines.slice(-2) : [aim, ...lines.slice(-1)]).map(line));
  const isFollowed = story.scrollHeight - story.scrollTop - story.clientHeight < 4;
  // Only new lines are added, so that a screen reader says just those.
  if ([...story.children].some((each, n) => each.textContent !== lines[n])) story.replaceChildren();
  story.append(...lines.slice(story.children.length).map(line));
  if (isFollowed) story.scrollTop = story.scrollHeight;
}

export function draw(screen, timeLimit) {
  const focused = document.activeElement;
  const hadFocus = focused.closest("#pg-you, #pg-bots, #pg-end");
  Object.assign(part("game").dataset, { moment: screen.moment, direction: screen.direction });
  drawCards(screen);
  drawButtons("buttons", screen.buttons);
  drawButtons("choices", screen.choices);
  part("status").textContent = status(screen, timeLimit);
  part("status").classList.toggle("pg-refused", screen.refused);
  drawEnd(screen);
  drawNotes(screen);
  drawStory(screen);
  const isWaiting = screen.moment === "bots" && focused.isConnected && hadFocus === part("you");
  if (hadFocus && !isWaiting) focusTable(screen.focus);
}

export function focusTable(key) {
  const live = [...part("you").querySelectorAll(".pg-live")];
  const target = part("end").hidden ? (live.find((each) => each.dataset.key === key) ?? live[0] ?? part("you")) : part("end");
  target.focus({ preventScroll: true });
}

export function listenToTable(send) {
  part("game").addEventListener("click", ({ target }) => {
    const button = target.closest("[data-key]");
    if (!button) return;
    if (button.matches(".pg-held") && !isFlip(button)) send("touch", button.dataset.key);
    else send("press", button.dataset.key);
  });
  for (const [name, sign] of [["more-left", -1], ["more-right", 1]]) {
    part(name).onclick = () => part("hand").scrollBy({ left: sign * 0.8 * part("hand").clientWidth });
  }
  part("hand").onscroll = drawScrollButtons;
  new ResizeObserver(drawScrollButtons).observe(part("hand"));
  part("own").addEventListener("focusin", ({ target }) => target.matches(".pg-live") && setTabStop(target));
  part("own").onkeydown = ({ key, target }) => {
    const [step, live] = [{ ArrowRight: 1, ArrowLeft: -1 }[key], liveCards()];
    if (step) live.at((live.indexOf(target) + step) % live.length)?.focus();
  };
}
