// The rules form, built from the library's `form()`. An edit changes its fields' values and never
// the fields themselves, so no click and no focus is lost.

import { box, copyable, element, notify, part, stored } from "./dom.js";
import { language, word } from "./words.js";

const setup = part("setup");
let ask, form, refills, loadedFile;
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
    let before;
    made.onfocus = () => (before = read());
    made.oninput = () => {
      made.setCustomValidity("");
      const outside = () => word("range", entry);
      const problem = made.validity.valid ? change(isNumber ? made.valueAsNumber : made.value.trim() || null) : outside();
      made.setCustomValidity(problem ?? "");
      if (problem) change(before); // The 1 on the way to 10 was not meant.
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

function shortage() {
  if (!lobby.shortage) return "";
  const { most, more, fewer } = lobby.shortage;
  const label = (name) => word("field", form.settings.find((entry) => entry.name === name));
  const lower = [...(most ? [word("field", { label: word("players") })] : []), ...fewer.map(label)];
  const remedies = [
    more && word(more === "cards" ? "addCards" : "raise", { field: label(more) }),
    lower.length && word("lower", { fields: new Intl.ListFormat(language, { type: "disjunction" }).format(lower) }),
  ];
  return `${word(most ? "tooMany" : "tooFew", lobby.shortage)} ${word("remedy", { remedies: remedies.filter(Boolean).join(word("or")) })}`;
}

// Whether the form's rules can be dealt, once any pasted file is loaded. If not, it shows why.
export function isReady() {
  const isPasted = setup.file.value.trim() && setup.file.value !== loadedFile;
  const error = isPasted && loadFile();
  if (error) {
    reveal(setup.file);
    setup.file.focus();
  } else if (lobby.shortage) {
    part("warnings").scrollIntoView({ block: "nearest" });
  }
  return !error && !lobby.shortage;
}

function loadFile() {
  const error = replaceRules("set_file", setup.file.value);
  if (!error) loadedFile = setup.file.value;
  return error;
}

function reveal(field) {
  for (let fold = field; (fold = fold.parentElement.closest("details")); ) fold.open = true;
}

// It gives the library's complaint, if the edit is refused.
export function edit(...request) {
  const answer = ask(...request);
  if (!answer.error) lobby = answer;
  show(answer.error, !answer.error && ["set_file", "set_preset"].includes(request[0]));
  return answer.error;
}

function show(error, isReset) {
  setup.preset.value = lobby.preset;
  if (setup.players !== document.activeElement) {
    setup.players.value = lobby.players;
    setup.players.setCustomValidity("");
  }
  for (const refill of refills) refill(isReset);
  const invalid = [...setup.querySelectorAll("input:invalid")];
  const warnings = [error, ...invalid.map((each) => each.validationMessage), shortage(), ...lobby.warnings].filter(Boolean);
  part("warnings").replaceChildren(...warnings.map((text) => element("p", {}, text)));
  const seed = setup.seed.value && setup.seed.validity.valid ? { seed: setup.seed.value } : {};
  const link = new URL(`?${new URLSearchParams({ rules: lobby.toml, players: lobby.players, ...seed })}`, location.href);
  copyable(part("shares"), "toml", invalid.length ? "" : lobby.toml);
  copyable(part("shares"), "python", invalid.length ? "" : lobby.python);
  copyable(part("shares"), "link", invalid.length || lobby.shortage ? "" : link.href);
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
  form = ask("lobby_form");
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
  setup.players.oninput = ({ target }) => {
    target.setCustomValidity("");
    if (target.validity.valid) return edit("set_players", target.valueAsNumber);
    target.setCustomValidity(word("range", { label: word("players"), min: target.min, max: target.max }));
    show();
  };
  setup.rank.onchange = setup.seed.oninput = () => show();
  setup.load.onclick = loadFile;
  setup.addEventListener("invalid", ({ target }) => reveal(target), true);
  // The warnings stand by whichever button deals.
  part("lobby").ontoggle = () => part(part("lobby").open ? "finish" : "basics").append(part("warnings"));
  part("lobby").onkeydown = (event) => {
    if (event.key === "Enter" && event.target.matches("input")) event.preventDefault(); // It would deal.
  };
  lobby = ask("lobby_screen");
  show(undefined, true);
}
