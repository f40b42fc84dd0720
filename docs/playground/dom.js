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

// Messages that float over the page. A message is a text, or a text with a button's word and action.
export function notify(...messages) {
  const button = (label, act) => {
    const made = element("button", { type: "button", className: "pg-button pg-quiet" }, word(label));
    made.onclick = () => {
      // The other messages stay, since each has something of its own to offer.
      const row = made.closest(".pg-message");
      row?.remove();
      if (!row || !part("notice").querySelector(".pg-message")) notify();
      act?.();
    };
    return made;
  };
  const rows = messages.filter(Boolean).map((message) => {
    const [text, label, act] = [message].flat();
    return box("pg-message", element("span", {}, text), label ? button(label, act) : "");
  });
  part("notice").replaceChildren(...rows, ...(rows.length ? [button("close")] : []));
}
