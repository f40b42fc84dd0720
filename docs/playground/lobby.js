// The rules form, built from the library's `form()`.

import { box, copyable, element, part } from "./dom.js";

function options(choices, value) {
  return choices.map((choice) => new Option(choice.label, JSON.stringify(choice.value), false, choice.value === value));
}

function input(entry, value, change) {
  if (entry.type === "ranks") {
    const flip = (rank) => (value.includes(rank) ? value.filter((each) => each !== rank) : [...value, rank]);
    const tick = ({ value: rank, label }) =>
      element("label", {}, input({ name: `${entry.name}-${rank}` }, value.includes(rank), () => change(flip(rank))), ` ${label}`);
    return box("pg-ranks", ...entry.choices.map(tick));
  }
  let made;
  if (entry.choices) {
    made = element("select", { onchange: () => change(JSON.parse(made.value)) }, ...options(entry.choices, value));
  } else if (entry.type === "number") {
    const onchange = () => made.reportValidity() && change(made.valueAsNumber);
    made = element("input", { type: "number", min: entry.min, max: entry.max, required: true, value, onchange });
  } else {
    made = element("input", { type: "checkbox", checked: value, onchange: () => change(made.checked) });
  }
  made.id = `pg-field-${entry.type ?? "rule"}-${entry.name}`;
  return made;
}

function field(entry, value, change) {
  const [title, made] = [element("strong", {}, entry.label), input(entry, value, change)];
  const both = made.type === "checkbox" ? [made, " ", title] : [title, " ", made];
  return element(entry.type === "ranks" ? "div" : "label", {}, ...both, element("small", {}, entry.help));
}

export function drawLobby(lobby, ask) {
  const { form } = lobby;
  const setup = part("setup");
  const focused = document.activeElement.id;
  const edit = (...request) => drawLobby(ask(...request), ask);

  setup.preset.replaceChildren(...form.presets.map(({ name, label }) => new Option(label, name, false, name === lobby.preset)));
  setup.preset.onchange = () => edit("set_preset", setup.preset.value);
  const ranks = form.powers.find((entry) => entry.type === "ranks").choices;
  const rank = JSON.parse(setup.rank.value || '"2"');
  setup.rank.replaceChildren(...options(ranks, rank));
  setup.rank.onchange = () => drawLobby(lobby, ask);

  const fill = (name, entries, values, ...request) =>
    part(name).replaceChildren(
      ...entries.map((entry) => field(entry, values[entry.name], (value) => edit(...request, entry.name, value))),
    );
  fill("house", form.house_rules, lobby.houseRules, "set_house_rule");
  fill("settings", form.settings, lobby.settings, "set_setting");
  fill("powers", form.powers, lobby.powers[rank], "set_power", rank);

  part("warnings").replaceChildren(...lobby.warnings.map((text) => element("p", {}, text)));
  const link = new URL(`?${new URLSearchParams({ rules: lobby.toml, players: setup.players.value })}`, location.href);
  setup.players.onchange = () => drawLobby(lobby, ask);
  part("shares").replaceChildren(copyable("toml", lobby.toml), copyable("python", lobby.python), copyable("link", link.href));
  document.getElementById(focused)?.focus({ preventScroll: true });
}
