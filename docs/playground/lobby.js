// The rules form, built from the library's `form()`. It keeps no value of its own: it sends each edit
// to lobby.py, and shows the answer. The fields are not built again, so no click and no focus is lost.

import { box, copyable, element, notify, part } from "./dom.js";
import { setAside, store, stored } from "./storage.js";
import { language, word } from "./words.js";

const setup = part("setup");
let ask, form, refills;
let entries = 0; // How often a field has been entered.
export let lobby;

const options = (choices) => choices.map(({ label, value }) => new Option(label, JSON.stringify(value)));

// Connect a field for a number or for cards. Text that is not valid leaves the value as it was.
function typeInto(made, label, read, change) {
  let before;
  made.onfocus = () => (before = read());
  made.oninput = () => {
    made.setCustomValidity("");
    const value = made.value.trim() ? (made.type === "number" ? made.valueAsNumber : made.value) : null;
    const error = made.validity.valid && change(value);
    const problem = made.validity.valid ? error && word("badCards", { label, error }) : word("range", { label, min: made.min, max: made.max });
    made.setCustomValidity(problem || "");
    if (problem) change(before); // The 1 on the way to 10 was not meant.
  };
  refills.push((isReset) => {
    if (!isReset && (made === document.activeElement || !made.validity.valid)) return;
    made.value = [read()].flat().join(" ");
    made.setCustomValidity("");
  });
}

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
    typeInto(made, entry.label, read, (value) => change(value, type));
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

// A fault is what `fault_in` in file_faults.py returns.
export const faultText = (fault) => `${fault.line ? word("line", fault) : ""} ${word(fault.why, fault)}`.trim();

function turnedOff() {
  const labels = lobby.turnedOff.map((name) => word("field", form.house_rules.find((entry) => entry.name === name)));
  return labels.length ? word("turnedOff", { fields: new Intl.ListFormat(language).format(labels) }) : "";
}

// Whether the form's rules can be dealt. If not, it shows why.
export function isReady() {
  if (lobby.fault) {
    reveal(setup.file);
    setup.file.focus();
  } else if (lobby.shortage) {
    part("warnings").scrollIntoView({ block: "nearest" });
  }
  return !lobby.fault && !lobby.shortage;
}

function reveal(field) {
  for (let fold = field; (fold = fold.parentElement.closest("details")); ) fold.open = true;
}

// Call a method of `Lobby`. It gives the library's complaint, if the change is refused.
function change(typing, request) {
  const answer = ask("change_lobby", typing, ...request);
  if (!answer.error) {
    lobby = answer;
    store("lobby", lobby.saved);
  }
  show(!answer.error && typing === null && request[0] !== "edit");
  return answer.error;
}

export const edit = (...request) => change(null, request);
// All that is typed into a field, from entering it to leaving it, is one step of the history.
const type = (...request) => change(entries, request);

// With `isReset`, a field loses what was being typed into it.
function show(isReset) {
  setup.preset.value = lobby.preset;
  if (setup.file.value !== lobby.file) setup.file.value = lobby.file;
  for (const refill of refills) refill(isReset);
  const invalid = [...setup.querySelectorAll("input:invalid")];
  const messages = invalid.map((each) => each.validationMessage);
  const warnings = [lobby.fault && faultText(lobby.fault), ...messages, shortage(), turnedOff(), ...lobby.warnings];
  part("warnings").replaceChildren(...warnings.filter(Boolean).map((text) => element("p", {}, text)));
  part("summary").textContent = word(lobby.hasSettings && !lobby.fault ? "loaded" : "chosen", lobby);
  part("earlier").ariaDisabled = lobby.at === 0;
  part("later").ariaDisabled = lobby.at === lobby.steps - 1;
  part("fixed").textContent = lobby.seed && word("fixed", lobby);
  const query = new URLSearchParams({ rules: lobby.toml, players: lobby.players, ...(lobby.seed && { seed: lobby.seed }) });
  const isWrong = invalid.length || lobby.fault;
  copyable(part("shares"), "toml", isWrong ? "" : lobby.toml);
  copyable(part("shares"), "python", isWrong ? "" : lobby.python);
  copyable(part("shares"), "link", isWrong || lobby.shortage ? "" : new URL(`?${query}`, location.href).href);
}

// A message that offers the visitor's own rules back, if the latest change has replaced them.
export function offerOwnRules() {
  const { ownStep } = lobby;
  return ownStep && [word("replaced"), "myRules", () => edit("bring_back", ownStep)];
}

// Show the stored form. It says whether that could be read. All tabs share the form.
export function openLobby() {
  const saved = stored("lobby");
  const answer = saved ? ask("open_lobby", saved) : ask("lobby_screen");
  if (answer.error) setAside(saved);
  lobby = answer.error ? ask("lobby_screen") : answer;
  if (answer.error) store("lobby", lobby.saved);
  show(true);
  return !answer.error;
}

export function buildLobby(askPython) {
  [ask, refills] = [askPython, []];
  form = ask("lobby_form");
  const rank = () => JSON.parse(setup.rank.value);
  setup.preset.replaceChildren(...form.presets.map(({ name, label }) => new Option(label, name)));
  setup.rank.replaceChildren(...options(form.powers.find((entry) => entry.type === "ranks").choices));
  const fill = (name, fields, values, request) => {
    const made = fields.map((entry) => field(entry, () => values()[entry.name], (value, how = edit) => how("edit", ...request(), entry.name, value)));
    part(name).replaceChildren(...made);
  };
  fill("house", form.house_rules, () => lobby.houseRules, () => ["set_house_rule"]);
  fill("settings", form.settings, () => lobby.settings, () => ["set_setting"]);
  fill("powers", form.powers, () => lobby.powers[rank()], () => ["set_power", rank()]);
  typeInto(setup.players, word("players"), () => lobby.players, (players) => type("set_players", players));
  typeInto(setup.seed, word("seed"), () => lobby.seed, (seed) => type("set_seed", String(seed ?? "")));
}

export function listenToLobby() {
  setup.preset.onchange = () => {
    edit("set_preset", setup.preset.value);
    if (lobby.ownStep) notify(offerOwnRules());
  };
  // After any other change, the messages are out of date.
  setup.addEventListener("input", ({ target }) => target === setup.preset || notify());
  // Pasting or replacing text is a step of its own.
  setup.file.oninput = ({ target: { value } }) => (Math.abs(value.length - lobby.file.length) > 1 ? edit : type)("set_file", value);
  setup.rank.onchange = () => show();
  for (const [name, step] of [["earlier", -1], ["later", 1]]) {
    part(name).onclick = () => part(name).ariaDisabled === "true" || edit("go_to_step", lobby.at + step);
  }
  setup.addEventListener("focusin", () => entries++);
  setup.addEventListener("invalid", ({ target }) => reveal(target), true);
  window.addEventListener("storage", ({ key }) => key === "palace-lobby" && openLobby());
  part("open-lobby").onclick = () => {
    part("lobby").open = true;
    part("lobby").scrollIntoView({ block: "start" });
    part("lobby").firstElementChild.focus({ preventScroll: true });
  };
  // The summary and the warnings stand by whichever button deals.
  part("lobby").ontoggle = () => part(part("lobby").open ? "finish" : "basics").append(part("about"));
  part("lobby").onkeydown = (event) => {
    if (event.key === "Enter" && event.target.matches("input")) event.preventDefault(); // It would deal.
  };
}
