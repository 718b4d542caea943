/** The browser's storage, which may be full or turned off. */
import { effect, type Signal, signal } from "@preact/signals";
import { notice } from "./notice.js";

export const keyOf = (name: string) => `total10.${name}`;

export function recall(name: string): string | null {
  try {
    return localStorage.getItem(keyOf(name));
  } catch {
    return null;
  }
}

let hasWarned = false;

export function keep(name: string, text: string): void {
  try {
    localStorage.setItem(keyOf(name), text);
  } catch {
    if (!hasWarned) notice.value = "notice.storage";
    hasWarned = true;
  }
}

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
