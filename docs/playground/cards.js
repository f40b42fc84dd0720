// Cards, and the ways in which they lie together.

import { box, element } from "./dom.js";
import { word } from "./words.js";

// With nothing `shown`, it is a card's back.
export function card(shown) {
  const made = element("span", { className: "pg-card", role: "img", ariaLabel: shown?.name ?? word("hidden") });
  made.classList.toggle("pg-back", !shown);
  if (!shown) return made;
  // U+FE0E keeps a suit from being drawn as an emoji.
  const symbol = (text) => text && `${text}\uFE0E`;
  made.append(element("b", {}, shown.rank, element("br"), symbol(shown.suit)), element("i", {}, symbol(shown.suit || shown.rank)));
  made.classList.toggle("pg-red", shown.red);
  made.dataset.card = shown.id;
  return made;
}

// The button is only as large as the part of the card that its neighbours leave in sight.
function cardButton(key, face) {
  const made = element("button", { className: "pg-held", ariaLabel: face.ariaLabel }, face);
  made.dataset.key = key;
  return made;
}

// `names` are those of the library's places, to and from which cards fly.
export function place(names, className, label, ...contents) {
  const made = Object.assign(box(className, ...contents), { role: "group", ariaLabel: label, title: label });
  made.dataset.place = names;
  return made;
}

export const count = (number) => element("span", { className: "pg-count", ariaHidden: "true" }, String(number));

// Face-down cards of which only the number matters. At most `most` are drawn.
export function backs(name, className, label, number, most = 1) {
  const cards = Array.from({ length: Math.min(number, most) }, () => card(null));
  const made = place(name, className, `${label} ${number}`, ...(number ? cards : [box("pg-card pg-gap")]), count(number));
  made.role = "img";
  return made;
}

// Each face-up card, or stack of them, lies on a face-down one, as at a real table.
export function tableCards({ seat, spots }, isTouchable) {
  const drawn = spots.map(({ faceUp, flip, depth }) => {
    const back = card(null);
    back.dataset.card = `flip ${flip}`;
    const under = flip === null ? "" : isTouchable && !seat && !faceUp.length ? cardButton(`flip ${flip}`, back) : back;
    const over = faceUp.map((each) => (isTouchable ? cardButton(each.id, card(each)) : card(each)));
    const made = box("pg-spot", under, box("pg-stack", ...over), faceUp.length > 1 ? count(`×${faceUp.length}`) : "");
    made.style.setProperty("--depth", depth);
    return made;
  });
  return place(`face-up-${seat} face-down-${seat}`, "pg-table-cards", word("table"), ...drawn);
}

// A long hand has two rows, which a wide screen joins into one.
export function fan(cards) {
  const half = cards.length > 10 ? Math.ceil(cards.length / 2) : cards.length;
  const held = cards.map((each, n) => {
    const made = cardButton(each.id, card(each));
    const [index, length] = n < half ? [n, half] : [n - half, cards.length - half];
    const fromMiddle = (at, all) => (at - (all - 1) / 2) / Math.max(all / 2, 3);
    made.style.setProperty("--in-row", fromMiddle(index, length));
    made.style.setProperty("--in-hand", fromMiddle(n, cards.length));
    return made;
  });
  return [held.slice(0, half), held.slice(half)].filter((row) => row.length).map((row) => box("pg-row", ...row));
}
