/** The browser's storage, which may be full or turned off. */
import { effect, type Signal, signal } from "@preact/signals";
import { notice, withdraw } from "./notice.js";

export const keyOf = (name: string) => `total10.${name}`;

export function recall(name: string): string | null {
  try {
    return localStorage.getItem(keyOf(name));
  } catch {
    return null;
  }
}

/** By name, what could not be saved. It is tried again with whatever is saved next. */
const unsaved = new Map<string, string>();
let hasAskedToPersist = false;

export function keep(name: string, text: string): void {
  const hadFailed = unsaved.size > 0;
  unsaved.set(name, text);
  for (const [name, text] of unsaved) {
    try {
      localStorage.setItem(keyOf(name), text);
      unsaved.delete(name);
    } catch {
      if (!hadFailed) notice.value = "notice.storage";
    }
  }
  if (!unsaved.size) withdraw("notice.storage");
  // Otherwise the browser may clear the storage when it is short of room.
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
  hasAskedToPersist = true;
}

// What another tab has saved since is newer.
addEventListener("storage", ({ key }) => {
  for (const name of unsaved.keys()) if (key === keyOf(name)) unsaved.delete(name);
});

/**
 * A setting that outlasts a reload. `read` gives the usual one for no text, and may throw. One that
 * `followsTabs` takes over what another tab saves, and so never saves an older value over it.
 */
export function remembered<T>(
  name: string,
  read: (text: string) => T,
  write: (value: T) => string,
  { followsTabs = false } = {},
): Signal<T> {
  let kept: string;
  function load(): T {
    let value: T;
    try {
      value = read(recall(name) ?? "");
    } catch {
      value = read("");
    }
    kept = write(value);
    return value;
  }
  const setting = signal(load());
  effect(() => {
    const text = write(setting.value);
    if (text !== kept) keep(name, text);
    kept = text;
  });
  if (followsTabs)
    addEventListener("storage", ({ key }) => {
      if (key === keyOf(name)) setting.value = load();
    });
  return setting;
}
