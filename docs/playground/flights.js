// Moves cards from place to place, as the library's `transfers` lists them.
//
// The table is drawn in its new state at once, and copies of the cards fly over it. They take no
// taps, so the visitor never has to wait for them.

import { card } from "./cards.js";
import { box, part } from "./dom.js";

const FLY_MS = 380;
const STAGGER_MS = 45; // Between cards that fly together.
const REST_MS = 500; // A card lies on the pile for this long before the pile is burned or taken.
const MOST_CARDS = 8; // Of a larger pile, only the top cards fly.

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

const placeNamed = (name) => part("game").querySelector(`[data-place~="${name}"]`);
const cardAt = (name, id) => placeNamed(name)?.querySelector(`[data-card="${id}"]`);

// The middle and the width of a card at a place, measured from the table's corner.
function spot(name, id) {
  const place = placeNamed(name) ?? placeNamed("pile");
  const [table, rect] = [part("flights"), cardAt(name, id) ?? place].map((each) => each.getBoundingClientRect());
  const width = (place.querySelector(".pg-card") ?? part("bots").querySelector(".pg-card")).offsetWidth;
  return { x: rect.x + rect.width / 2 - table.x, y: rect.y + rect.height / 2 - table.y, width };
}

// Each card with the legs of its journey, lowest card first. A leg has `start`, `end` and `to`.
function journeys({ flights, lastMove }) {
  const found = new Map();
  let time = 0;
  flights.forEach(({ source, to, cards }, number) => {
    if (source === "pile" && number) time += REST_MS;
    const flying = cards.slice(-MOST_CARDS);
    flying.forEach((shown, n) => {
      const key = shown?.id ?? Symbol();
      const isInSight = source === "pile" || Boolean(cardAt(source, shown?.id));
      const journey = found.get(key) ?? { shown, isInSight, from: spot(source, isInSight ? shown?.id : lastMove), legs: [] };
      const start = time + n * STAGGER_MS;
      journey.legs.push({ start, end: start + FLY_MS, to });
      found.delete(key);
      found.set(key, journey);
    });
    time += FLY_MS + (flying.length - 1) * STAGGER_MS;
  });
  return [[...found.values()], time];
}

// Where the next card goes on the pile: on the top card, and a little to its right.
function nextOnPile() {
  const top = [...placeNamed("pile").querySelectorAll("[data-card]")].at(-1);
  const { x, y, width } = spot("pile", top?.dataset.card);
  return { x: top ? x + width / 3 : x, y, width };
}

// `top` is where a card lies that only rests on the pile, before it is burned or picked up.
function fly({ shown, isInSight, from, legs }, top) {
  const face = card(shown);
  const flier = part("flights").appendChild(box("pg-flier", face));
  const [first, last, size] = [legs[0], legs.at(-1), face.offsetWidth];
  const at = ({ x, y, width }, time) => ({
    transform: `translate(${x}px, ${y}px) scale(${width / size})`,
    offset: time / last.end,
    easing: "ease-in-out",
  });
  let here = from;
  const frames = [at(here, 0)];
  for (const leg of legs) {
    const there = leg.to === "pile" && leg !== last ? top : spot(leg.to, shown?.id);
    frames.push(at(here, leg.start), at(there, leg.end));
    here = there;
  }
  flier.animate(frames, { duration: last.end, fill: "forwards" }).onfinish = () => flier.remove();
  const hide = (target, duration) => target?.animate({ opacity: [0, 0] }, { duration, id: "landing" });
  hide(cardAt(last.to, shown?.id), last.end);
  if (!isInSight) hide(flier, first.start);
  if (!isInSight && shown) turnOver(flier, first.start);
  if (last.to === "burned") burn(face, last.start);
}

function turnOver(flier, delay) {
  const [face, back] = [flier.firstChild, flier.appendChild(card(null))];
  const timing = { delay, duration: FLY_MS, fill: "both" };
  back.animate({ scale: ["1 1", "0 1", "0 1"] }, timing);
  face.animate({ scale: ["0 1", "0 1", "1 1"] }, timing);
}

function burn(face, start) {
  const aflame = { boxShadow: "0 0 22px 10px #f97316", backgroundColor: "#fdba74" };
  const charred = { boxShadow: "0 0 10px 4px #b91c1c", backgroundColor: "#292524" };
  const lead = Math.min(start, REST_MS / 2);
  face.animate([{}, { ...aflame, offset: 0.3 }, charred], { delay: start - lead, duration: lead + FLY_MS, fill: "forwards" });
}

// Call it before the table is drawn anew, and what it gives afterwards. That says how long they fly.
export function prepareFlights(screen) {
  part("flights").replaceChildren();
  for (const each of part("game").getAnimations({ subtree: true })) if (each.id === "landing") each.cancel();
  const [all, duration] = prefersStillness() ? [[], 0] : journeys(screen);
  const top = all.length && nextOnPile();
  return () => {
    for (const journey of all) fly(journey, top);
    return duration;
  };
}
