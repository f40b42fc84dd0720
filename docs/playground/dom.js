// Building the page. Text always goes in as text, never as markup.

import { word } from "./words.js";

export const part = (name) => document.getElementById(`pg-${name}`);

export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export const box = (className, ...children) => element("div", { className }, ...children);

// A pane of text with a Copy button. It is made once, so that no click or scroll is lost.
export function copyable(parent, key, text) {
  const made = parent.querySelector(`[data-pane=${key}]`) ?? parent.appendChild(newPane(key));
  const [title, button, pane] = made.children;
  made.hidden = !text;
  if (pane.textContent === text && title.textContent === word(key)) return;
  title.textContent = pane.ariaLabel = word(key);
  button.textContent = word("copy");
  pane.textContent = text;
}

function newPane(key) {
  const pane = element("pre", { tabIndex: 0, role: "region" });
  const button = element("button", { type: "button", className: "pg-button pg-quiet" });
  button.onclick = async () => {
    try {
      await navigator.clipboard.writeText(pane.textContent);
      button.textContent = word("copied");
    } catch {
      getSelection().selectAllChildren(pane); // The browser says no, so leave it to Ctrl-C.
    }
  };
  const made = box("pg-copyable", element("strong", {}), button, pane);
  made.dataset.pane = key;
  return made;
}

// The little Markdown that `Wording.rules` writes: headings, lists and bold.
export function markdown(text) {
  return text.split("\n").filter(Boolean).map((line) => {
    const [, mark, rest] = line.match(/^(#+ |- |)(.*)/);
    const pieces = rest.split("**").map((piece, n) => (n % 2 ? element("strong", {}, piece) : piece));
    return element(mark[0] === "#" ? "h2" : "p", {}, ...pieces);
  });
}

// A message that floats over the page, and perhaps a button that undoes what it tells of.
export function notify(text, undoWord, undo) {
  const button = (label, onclick) => element("button", { type: "button", className: "pg-button pg-quiet", onclick }, word(label));
  const parts = [element("span", {}, text), undo ? button(undoWord, undo) : "", button("close", () => notify(""))];
  part("notice").replaceChildren(...(text ? parts : []));
}

// A browser may forbid storage. Things are then only lost on a reload.
export function stored(key, value) {
  try {
    return value === undefined ? localStorage.getItem(`palace-${key}`) : localStorage.setItem(`palace-${key}`, value);
  } catch {
    return null;
  }
}
