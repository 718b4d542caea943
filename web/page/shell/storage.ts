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

/** A setting that outlasts a reload. `read` gives the usual one for no text, and may throw. */
export function remembered<T>(
  name: string,
  read: (text: string) => T,
  write: (value: T) => string,
): Signal<T> {
  let first: T;
  try {
    first = read(recall(name) ?? "");
  } catch {
    first = read("");
  }
  const setting = signal(first);
  let kept = write(first);
  effect(() => {
    const text = write(setting.value);
    if (text !== kept) keep(name, text);
    kept = text;
  });
  return setting;
}
