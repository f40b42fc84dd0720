// The rules form, built from the library's `form()`. An edit changes its fields' values and never
// the fields themselves, so no click and no focus is lost.

import { box, copyable, element, notify, part, stored } from "./dom.js";
import { word } from "./words.js";

const setup = part("setup");
let ask, refills;
export let lobby;

const options = (choices) => choices.map(({ label, value }) => new Option(label, JSON.stringify(value)));

// `read` gives the value that the field should show.
function input(entry, read, change) {
  if (entry.type === "ranks") {
    const flip = (rank) => (read().includes(rank) ? read().filter((each) => each !== rank) : [...read(), rank]);
    const tick = ({ value: rank, label }) =>
      element("label", {}, input({ name: `${entry.name}-${rank}` }, () => read().includes(rank), () => change(flip(rank))), ` ${label}`);
    return box("pg-ranks", ...entry.choices.map(tick));
  }
  let made;
  if (entry.choices) {
    made = element("select", { onchange: () => change(JSON.parse(made.value)) }, ...options(entry.choices));
    refills.push(() => (made.value = JSON.stringify(read())));
  } else if (entry.type === "number" || entry.type === "cards") {
    const isNumber = entry.type === "number";
    made = element("input", isNumber ? { type: "number", min: entry.min, max: entry.max, required: true } : { type: "text" });
    made.oninput = () => {
      made.setCustomValidity("");
      if (made.validity.valid) made.setCustomValidity(change(isNumber ? made.valueAsNumber : made.value.trim() || null) ?? "");
    };
    refills.push((isReset) => {
      if (!isReset && (made === document.activeElement || !made.validity.valid)) return;
      made.value = [read()].flat().join(" ");
      made.setCustomValidity("");
    });
  } else {
    made = element("input", { type: "checkbox", onchange: () => change(made.checked) });
    refills.push(() => (made.checked = read()));
  }
  made.id = `pg-field-${entry.type ?? "rule"}-${entry.name}`;
  return made;
}

function field(entry, read, change) {
  const [title, made] = [element("strong", {}, entry.label), input(entry, read, change)];
  const both = made.type === "checkbox" ? [made, " ", title] : [title, " ", made];
  return element(entry.type === "ranks" ? "div" : "label", {}, ...both, element("small", {}, entry.help));
}

export const shortage = () => lobby.shortage && word(lobby.shortage.most ? "tooMany" : "tooFew", lobby.shortage);

// It gives the library's complaint, if the edit is refused.
export function edit(...request) {
  const answer = ask(...request);
  if (!answer.error) lobby = answer;
  show(answer.error, !answer.error && ["set_file", "set_preset"].includes(request[0]));
  return answer.error;
}

function show(error, isReset) {
  setup.preset.value = lobby.preset;
  if (setup.players !== document.activeElement) setup.players.value = lobby.players;
  for (const refill of refills) refill(isReset);
  const warnings = [error, shortage(), ...lobby.warnings].filter(Boolean);
  part("warnings").replaceChildren(...warnings.map((text) => element("p", {}, text)));
  const seed = setup.seed.value && setup.seed.validity.valid ? { seed: setup.seed.value } : {};
  const link = new URL(`?${new URLSearchParams({ rules: lobby.toml, players: lobby.players, ...seed })}`, location.href);
  copyable(part("shares"), "toml", lobby.toml || "\n");
  copyable(part("shares"), "python", lobby.python);
  copyable(part("shares"), "link", lobby.shortage ? "" : link.href);
  stored("lobby", JSON.stringify({ rules: lobby.toml, players: lobby.players, ...seed }));
}

// Put other rules into the form, with a way back to what the visitor had built.
export function replaceRules(...request) {
  const old = lobby;
  const error = edit(...request);
  const undo = () => {
    edit("set_file", old.toml);
    notify("");
  };
  if (old.isEdited && old.toml !== lobby.toml) notify(word("replaced"), "myRules", undo);
  return error;
}

export function buildLobby(askPython) {
  [ask, refills] = [askPython, []];
  const form = ask("lobby_form");
  const rank = () => JSON.parse(setup.rank.value);
  setup.preset.replaceChildren(...form.presets.map(({ name, label }) => new Option(label, name)));
  setup.rank.replaceChildren(...options(form.powers.find((entry) => entry.type === "ranks").choices));
  const fill = (name, entries, values, request) =>
    part(name).replaceChildren(
      ...entries.map((entry) => field(entry, () => values()[entry.name], (value) => edit(...request(), entry.name, value))),
    );
  fill("house", form.house_rules, () => lobby.houseRules, () => ["set_house_rule"]);
  fill("settings", form.settings, () => lobby.settings, () => ["set_setting"]);
  fill("powers", form.powers, () => lobby.powers[rank()], () => ["set_power", rank()]);

  setup.preset.onchange = () => replaceRules("set_preset", setup.preset.value);
  setup.players.oninput = () => setup.players.validity.valid && edit("set_players", setup.players.valueAsNumber);
  setup.rank.onchange = setup.seed.oninput = () => show();
  setup.load.onclick = () => replaceRules("set_file", setup.file.value);
  setup.addEventListener("invalid", ({ target }) => target.closest("details")?.setAttribute("open", ""), true);
  part("lobby").onkeydown = (event) => {
    if (event.key === "Enter" && event.target.matches("input")) event.preventDefault(); // It would deal.
  };
  lobby = ask("lobby_screen");
  show(undefined, true);
}
