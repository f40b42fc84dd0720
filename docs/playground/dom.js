// Building the page. Text always goes in as text, never as markup.

import { word } from "./words.js";

export const part = (name) => document.getElementById(`pg-${name}`);

export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export const box = (className, ...children) => element("div", { className }, ...children);

export function copyable(key, text) {
  const pane = element("pre", { tabIndex: 0, ariaLabel: word(key), role: "region" }, text);
  const button = element("button", { type: "button", className: "pg-button pg-quiet" }, word("copy"));
  button.onclick = async () => {
    try {
      await navigator.clipboard.writeText(text);
      button.textContent = word("copied");
    } catch {
      getSelection().selectAllChildren(pane); // The browser says no, so leave it to Ctrl-C.
    }
  };
  const made = box("pg-copyable", element("strong", {}, word(key)), button, pane);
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
