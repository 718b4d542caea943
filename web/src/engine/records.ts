/** The record format of docs/games.md, which Python reads and writes too. */
import { brief, isObject, onlyKeys } from "../base/arguments.js";
import { RecordError, Total10Error } from "../base/errors.js";
import { parse, refuseRounded, stringify } from "./json.js";

export type Json = Record<string, unknown>;
export type GameName = "total10" | "chinese-ten";
type Kind = "round" | "match";

const FORMAT = "total10-record";
const VERSION = 1;
/** Of the rules, a record has these only where they differ. */
const HOUSE_DEFAULTS: Json = {
  target: 10,
  handSize: 10,
  groups: "each_suit",
  deck: null,
  jokers: 0,
};

const renamed = (value: object, rename: (key: string) => string): Json =>
  Object.fromEntries(Object.entries(value).map(([key, member]) => [rename(key), member]));

/** A record spells its keys as Python does. */
export const snake = (key: string) => key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
export const camel = (key: string) => key.replace(/_([a-z])/g, (_, next) => next.toUpperCase());
export const inSnakeCase = (value: object) => renamed(value, snake);
export const inCamelCase = (value: object) => renamed(value, camel);

export function writeOptions(options: object): Json {
  const written = inSnakeCase(structuredClone(options));
  if (isObject(written.rules)) {
    const stated = Object.entries(written.rules).filter(
      ([key, own]) => own !== HOUSE_DEFAULTS[key],
    );
    written.rules = inSnakeCase(Object.fromEntries(stated));
  }
  return written;
}

/** For a constructor to check. */
export function readOptions(body: Json): Json {
  const options = inCamelCase(objectAt(body.options, "options"));
  if ("rules" in options) options.rules = inCamelCase(objectAt(options.rules, "options.rules"));
  return options;
}

export const HEADER = ["format", "version", "game", "kind"];

export const header = (game: GameName, kind: Kind) => ({
  format: FORMAT,
  version: VERSION,
  game,
  kind,
});

/** What a round and a match have in common. */
export abstract class Recorded<Settings extends { readonly players: number }> {
  /** An application's own JSON data, such as who sits where. It is saved with the record. */
  notes: Json = {};

  protected abstract readonly settings: Settings;

  /** The record as plain data. It holds every secret: show players a view instead. */
  abstract toDict(): Json;

  /** All but the seed that makes another like this one. */
  get options(): Settings {
    return this.settings;
  }

  get players(): number {
    return this.options.players;
  }

  /** An independent copy, which meets the same luck. */
  copy(): this {
    const twin: this = Object.assign(Object.create(Object.getPrototypeOf(this)), this);
    twin.notes = structuredClone(this.notes);
    return twin;
  }

  /** `JSON.stringify` gives the record, with every secret in it. */
  toJSON(): Json {
    return this.toDict();
  }

  /** The record as JSON. Unlike `JSON.stringify`, it can write a bigint in the notes. */
  toText(): string {
    return stringify(this.toDict());
  }
}

/** The record, which may be JSON text, if it is of this game and kind and this release reads it. */
export function identify(given: unknown, game: GameName, kind: Kind): Json {
  const data: unknown = typeof given === "string" ? at("record", () => parse(given)) : given;
  if (!isObject(data) || data.format !== FORMAT) {
    throw new RecordError(`format: this is no game record, which has "format": "${FORMAT}"`);
  }
  if (typeof data.version === "number" && data.version > VERSION) {
    const newer = `version: ${data.version} is newer than the ${VERSION} that this release reads`;
    throw new RecordError(`${newer}; upgrade total10`, true);
  }
  if (data.version !== VERSION)
    throw new RecordError(`version: there is no ${brief(data.version)}`);
  if (data === given) at("record", () => refuseRounded(data));
  if (data.game === game && data.kind === kind) return data;
  throw new RecordError(
    `this is the record of a ${brief(data.game)} ${brief(data.kind)}, not of a ${game} ${kind}`,
  );
}

/** With `keys`, it may have no others. */
export function objectAt(value: unknown, place: string, keys?: readonly string[]): Json {
  if (!isObject(value)) {
    throw new RecordError(`${place}: expected an object, found ${brief(value)}`);
  }
  if (keys) at(place, () => onlyKeys("it", value, keys));
  return value;
}

export function listAt(value: unknown, place: string): unknown[] {
  if (Array.isArray(value)) return value;
  throw new RecordError(`${place}: expected a list, found ${brief(value)}`);
}

/** A copy of the notes as they will come back from a file. */
export function plainNotes(notes: unknown, place: string): Json {
  return at(place, () => parse(stringify(objectAt(notes ?? {}, place))) as Json);
}

export function writeNotes(notes: Json): Json {
  const plain = plainNotes(notes, "notes");
  return Object.keys(plain).length ? { notes: plain } : {};
}

/** Hexadecimal, since JSON would round a 64-bit number. */
export function writeStates(start: bigint, now: bigint): Json {
  const hexadecimal = (state: bigint) => state.toString(16).padStart(16, "0");
  return { start: hexadecimal(start), now: hexadecimal(now) };
}

export function readState(body: Json): bigint {
  const { start } = objectAt(body.generator, "generator");
  if (typeof start === "string" && /^[0-9a-f]{16}$/.test(start)) return BigInt(`0x${start}`);
  throw new RecordError(`generator.start: expected 16 hexadecimal digits, found ${brief(start)}`);
}

/** Reports what a referee refuses as a fault of the record at `place`. */
export function at<T>(place: string, act: () => T): T {
  try {
    return act();
  } catch (error) {
    const refusals = [Total10Error, TypeError, SyntaxError, RangeError];
    if (error instanceof RecordError || !refusals.some((kind) => error instanceof kind))
      throw error;
    throw new RecordError(`${place}: ${(error as Error).message}`);
  }
}

/** Refuses a part of a record that differs from what replaying it gave. */
export function confirm(found: unknown, expected: unknown, place: string): void {
  if (found === expected) return;
  if (isObject(found) && isObject(expected)) {
    for (const key of Object.keys(expected)) confirm(found[key], expected[key], `${place}.${key}`);
    const stranger = Object.keys(found).find((key) => !Object.hasOwn(expected, key));
    if (stranger === undefined) return;
    throw new RecordError(`${place}: ${brief(stranger)} does not belong here`);
  }
  if (Array.isArray(found) && Array.isArray(expected) && found.length === expected.length) {
    for (const index of found.keys()) confirm(found[index], expected[index], `${place}[${index}]`);
    return;
  }
  if (found === undefined) throw new RecordError(`${place}: missing`);
  throw new RecordError(
    `${place}: the record has ${brief(found)}, but play gives ${brief(expected)}`,
  );
}
