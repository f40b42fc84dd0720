// The browser's storage. Nothing in it is thrown away unless the visitor says so.

import { copyable, part } from "./dom.js";

// What the browser refused to store, because storage is forbidden or full. It lasts until a reload.
const unsaved = new Map();

export function stored(key) {
  try {
    return unsaved.get(key) ?? localStorage.getItem(`palace-${key}`);
  } catch {
    return null;
  }
}

export function store(key, value) {
  try {
    localStorage.setItem(`palace-${key}`, value);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, String(value));
  }
  part("unsaved").hidden = !unsaved.size;
}

// Keep stored text that cannot be read, before something else takes its place.
export function setAside(text) {
  const kept = stored("unreadable") ?? "";
  if (!kept.includes(text)) store("unreadable", `${kept}${text}\n`);
  showUnreadable();
}

export function showUnreadable() {
  const text = stored("unreadable") ?? "";
  part("unreadable").hidden = !text;
  copyable(part("unreadable").firstElementChild, "unreadable", text);
  part("unreadable").lastElementChild.onclick = () => {
    store("unreadable", "");
    showUnreadable();
  };
}
