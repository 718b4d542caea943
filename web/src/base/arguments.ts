/** Checking arguments. WebAssembly would turn anything at all into a number, in silence. */
import { RulesError, type Total10Error } from "./errors.js";

export const LARGEST = 2 ** 31 - 1;

export function brief(value: unknown): string {
  const isPlain = typeof value === "string" || (typeof value === "object" && value !== null);
  let text = typeof value;
  try {
    text = (isPlain ? JSON.stringify(value) : String(value)) as typeof text;
  } catch {
    // It holds itself or a bigint, so its type must do.
  }
  return text.length > 40 ? `${text.slice(0, 40)}…` : text;
}

export function within(
  name: string,
  value: unknown,
  lowest: number,
  highest = LARGEST,
  Refusal: typeof Total10Error = RulesError,
): number {
  if (typeof value === "bigint" && !Number.isSafeInteger(Number(value))) {
    throw new Refusal(`${name} must be ${lowest} to ${highest}, not ${brief(value)}`);
  }
  if (typeof value !== "number" || !Number.isInteger(value)) {
    throw new TypeError(`${name} must be an integer, not ${brief(value)}`);
  }
  if (value >= lowest && value <= highest) return value;
  throw new Refusal({ code: "rules.range", params: { name, lowest, highest, given: value } });
}

export function flag(name: string, value: unknown): boolean {
  if (typeof value === "boolean") return value;
  throw new TypeError(`${name} must be true or false, not ${brief(value)}`);
}

/** The place of `value` among `names`, which is its number in the core. */
export function oneOf(name: string, value: unknown, names: readonly string[]): number {
  const place = names.indexOf(value as string);
  if (place >= 0) return place;
  const Refusal = typeof value === "string" ? RulesError : TypeError;
  throw new Refusal(`${name} must be one of ${names.join(", ")}, not ${brief(value)}`);
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A misspelt option must not be passed over. */
export function only<T extends object>(options: T, ...names: (keyof T & string)[]): T {
  if (!isObject(options)) throw new TypeError(`options are an object, not ${brief(options)}`);
  const stranger = Object.keys(options).find((key) => !(names as string[]).includes(key));
  if (stranger === undefined) return options;
  throw new TypeError(`there is no option ${brief(stranger)}; choose from ${names.join(", ")}`);
}

/** Nor must a key of a move, an event or a view. */
export function onlyKeys(name: string, value: object, keys: readonly string[]): void {
  const stranger = Object.keys(value).find((key) => !keys.includes(key));
  if (stranger === undefined) return;
  throw new TypeError(`${name} has no ${brief(stranger)}; the keys are ${keys.join(", ")}`);
}

/** An item that is known to be there. */
export function item<T>(list: ArrayLike<T>, place: number): T {
  const found = list[place];
  if (found === undefined) throw new RangeError(`there is no item ${place}`);
  return found;
}
