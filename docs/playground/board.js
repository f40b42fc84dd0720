// Draws the screen that table.py describes.

import { box, copyable, element, part } from "./dom.js";
import { word } from "./words.js";

function card(shown, tag = "span") {
  const made = element(tag, { className: "pg-card", ariaLabel: shown?.name ?? word("hidden") });
  if (tag === "span") made.role = "img";
  // U+FE0E keeps a suit from being drawn as an emoji.
  if (shown) made.append(shown.rank, element("br"), `${shown.suit}\uFE0E`);
  made.classList.toggle("pg-back", !shown);
  made.classList.toggle("pg-red", Boolean(shown?.red));
  return made;
}

const backs = (count) => element("span", { className: count ? "pg-card pg-back" : "pg-card pg-gap" }, String(count));
const zone = (label, ...cards) => box("pg-zone", element("span", {}, label), box("pg-cards", ...cards));

// Each face-up card lies on a face-down one, as at a real table.
function stacks(seat, up, down) {
  const length = Math.max(seat.faceUp.length, seat.faceDown);
  return Array.from({ length }, (_, n) =>
    box("pg-stack", n < seat.faceDown ? down(n) : "", seat.faceUp[n] ? up(seat.faceUp[n]) : ""),
  );
}

function panel(seat, ...contents) {
  const title = [seat.name, ...(seat.out ? [word("out")] : [])].join(" · ");
  return box(seat.moving ? "pg-seat pg-moving" : "pg-seat", element("strong", {}, title), ...contents);
}

function bot(seat) {
  const hand = [...(seat.hidden ? [backs(seat.hidden)] : []), ...seat.hand.map((each) => card(each))];
  const counts = [`${word("hand")} ${seat.hidden + seat.hand.length}`];
  if (seat.reserve.length) counts.push(`${word("reserve")} ${seat.reserve.length}`);
  const table = stacks(seat, card, () => card(null));
  return panel(seat, box("pg-counts", counts.join(" · ")), box("pg-cards", ...table), box("pg-cards", ...hand));
}

function control(made, key, isLive, request, send) {
  made.dataset.key = key;
  made.classList.toggle("pg-live", isLive);
  // The second click of a double click must not make the next move too.
  made.onclick = (event) => event.detail < 2 && send(...request);
  return made;
}

function you(screen, send) {
  const seat = screen.seats[0];
  const own = (shown) => {
    const chosen = screen.chosen.includes(shown.id);
    const made = Object.assign(card(shown, "button"), { ariaPressed: chosen });
    return control(made, shown.id, chosen || screen.lit.includes(shown.id), ["touch", shown.id], send);
  };
  const down = (n) =>
    screen.flips ? control(card(null, "button"), `flip ${n}`, true, ["press", `flip ${n}`], send) : card(null);
  const zones = {
    hand: seat.hand.map(own),
    table: stacks(seat, own, down),
    reserve: seat.reserve.map((each) => card(each)),
  };
  const filled = Object.entries(zones).filter(([, cards]) => cards.length);
  const made = panel(seat, ...filled.map(([name, cards]) => zone(name === "reserve" ? `${word(name)} ${cards.length}` : word(name), ...cards)));
  if (seat.reserve.length) made.lastElementChild.classList.add("pg-reserve");

  // The cards are one tab stop, and the arrow keys go round those that can be used.
  const live = [...made.querySelectorAll(".pg-live")];
  for (const each of made.querySelectorAll("button")) each.tabIndex = each === live[0] ? 0 : -1;
  made.addEventListener("focusin", ({ target }) => live.forEach((each) => (each.tabIndex = each === target ? 0 : -1)));
  made.onkeydown = (event) => {
    const step = { ArrowRight: 1, ArrowLeft: -1 }[event.key];
    if (step) live.at((live.indexOf(event.target) + step) % live.length)?.focus();
  };
  return made;
}

function buttons(id, wanted, send) {
  const made = wanted.map(({ key, label, live }) => {
    // Not `disabled`: pressing it anyway says what is missing.
    const button = element("button", { className: "pg-button", tabIndex: live ? 0 : -1 }, label ?? word(key));
    button.classList.toggle("pg-quiet", key === "hint");
    return control(button, key, live, ["press", key], send);
  });
  return element("div", { id }, ...made);
}

function middle({ stock, pile, burned, direction }) {
  const top = pile.length ? pile.slice(-5).map((each) => card(each)) : [backs(0)];
  const arrow = { clockwise: "↻", anticlockwise: "↺" }[direction];
  return [
    zone(word("stock"), backs(stock)),
    Object.assign(zone(`${word("pile")} (${pile.length})`, ...top), { id: "pg-pile" }),
    zone(word("burned"), backs(burned)),
    element("span", { id: "pg-direction", role: "img", ariaLabel: word(direction), title: word(direction) }, arrow),
  ];
}

export function draw(screen, send, timeLimit) {
  const focused = document.activeElement;
  const hadFocus = part("you").contains(focused);
  part("aim").textContent = screen.aim;
  part("title").textContent = screen.title;
  part("tips").textContent = screen.tips.map((key) => word(key)).join(" ");
  part("resign").hidden = !screen.isIn;
  part("bots").replaceChildren(...screen.seats.slice(1).map(bot));
  part("middle").replaceChildren(...middle(screen));
  part("status").textContent = screen.nudge ? word(screen.nudge) : `${screen.message} ${timeLimit}`.trim();
  part("status").classList.toggle("pg-refused", screen.refused);
  part("you").replaceChildren(you(screen, send), buttons("pg-buttons", screen.buttons, send), buttons("pg-more", screen.more, send));
  part("game").dataset.moment = screen.moment;

  const line = (text) => element("p", {}, text);
  const story = part("story");
  part("latest").replaceChildren(...screen.story.slice(-4).map(line));
  const isFollowed = story.scrollHeight - story.scrollTop - story.clientHeight < 4;
  // Only new lines are added, so that a screen reader says just those.
  if ([...story.children].some((each, n) => each.textContent !== screen.story[n])) story.replaceChildren();
  story.append(...screen.story.slice(story.children.length).map(line));
  if (isFollowed) story.scrollTop = story.scrollHeight;
  copyable(part("code"), "code", screen.code);

  if (!hadFocus) return;
  const find = (selector) => part("you").querySelector(selector);
  const wanted = screen.focus && find(`.pg-live[data-key="${screen.focus}"]`);
  const same = screen.moment === "bots" && find(`[data-key="${focused.dataset.key}"]`);
  part("you").tabIndex = -1;
  (wanted || same || find(".pg-live") || part("you")).focus({ preventScroll: true });
}
