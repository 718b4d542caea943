/** Between JavaScript's values and the JSON that Python and the pipe read and write too. */
import { brief, flag, LARGEST, oneOf, within } from "../base/arguments.js";
import { RecordError } from "../base/errors.js";
import { codeOf, nameOf } from "../cards.js";
import * as c from "../generated/abi.js";
import { rules as settled } from "../rules.js";
import {
  at,
  camel,
  type Json,
  listAt,
  objectAt,
  readOptions,
  snake,
  writeOptions,
} from "./records.js";

export interface Wire<Read, Written = Read> {
  /** Plain data for JSON, the same as Python's `to_dict()`. */
  toDict(value: Written): Json;
  /** The reverse of `toDict`, also from JSON text. RecordError names the field that is wrong. */
  fromDict(data: unknown): Read;
}

/** Checks a value and copies it: `out` to the wire, or in from it. */
export type Shape = (value: unknown, place: string, out: boolean) => unknown;
export type Fields = Record<string, Shape>;

/** For each type of move or of event, its kind in the core and its other fields. */
export type Kinds<T extends { type: string }> = Record<T["type"], [number, Fields]>;

export function wireOf<Read, Written = Read>(name: string, shape: Shape): Wire<Read, Written> {
  return {
    toDict: (value) => shape(value, name, true) as Json,
    fromDict: (data) =>
      shape(
        typeof data === "string" ? at(name, () => JSON.parse(data)) : data,
        name,
        false,
      ) as Read,
  };
}

const checked =
  (check: (value: never) => unknown): Shape =>
  (value, place) => {
    if (value === undefined) throw new RecordError(`${place}: missing`);
    return at(place, () => check(value as never));
  };

const typed = (type: string, name: string) =>
  checked((value) => {
    if (typeof value === type) return value;
    throw new TypeError(`expected ${name}, found ${brief(value)}`);
  });

export const between = (lowest: number, highest = LARGEST) =>
  checked((value) => within("it", value, lowest, highest));
export const among = (names: readonly string[]) =>
  checked((value) => names[oneOf("it", value, names)]);
export const orNull =
  (shape: Shape): Shape =>
  (value, ...rest) =>
    value == null ? null : shape(value, ...rest);
export const optional =
  (shape: Shape): Shape =>
  (value, ...rest) =>
    value == null ? undefined : shape(value, ...rest);

export const listOf =
  (shape: Shape, length?: number): Shape =>
  (value, place, out) => {
    const items = listAt(value, place);
    if (length !== undefined && items.length !== length) {
      throw new RecordError(`${place}: expected ${length} items, found ${items.length}`);
    }
    return items.map((each, index) => shape(each, `${place}[${index}]`, out));
  };

export const text = typed("string", "text");
export const number = typed("number", "a number");
export const integer = between(-LARGEST);
export const bool = checked((value) => flag("it", value));
export const seat = between(0, c.T10_MAX_PLAYERS - 1);
export const card = checked((value) => nameOf(codeOf(text(value, "a card", false) as string)));
export const cards = listOf(card);
/** An object whose keys are data, and so keep their spelling. */
export const verbatim: Shape = (value, place) => structuredClone(objectAt(value, place));

export const rules: Shape = (value, place, out) =>
  at(place, () =>
    out
      ? writeOptions({ rules: settled(value as never) }).rules
      : settled(readOptions({ options: { rules: objectAt(value, place) } }).rules as never),
  );

/** It refuses any other key, which would be lost; but one that `grows` carries them over. */
export const object =
  (fields: Fields, grows = false): Shape =>
  (value, place, out) => {
    const [source, target] = out ? [String, snake] : [snake, camel];
    const keys = Object.keys(fields).map((key) => source(key));
    const given = objectAt(value, place, grows ? undefined : keys);
    const known = Object.entries(fields).map(([key, shape]) => [
      target(key),
      shape(given[source(key)], `${place}.${source(key)}`, out),
    ]);
    const others = Object.keys(given)
      .filter((key) => !keys.includes(key) && typeof given[key] !== "function")
      .map((key) => [target(key), structuredClone(given[key])]);
    return Object.fromEntries([...known, ...others].filter(([, each]) => each !== undefined));
  };

export const tagged =
  (kinds: Record<string, [number, Fields]>): Shape =>
  (value, place, out) => {
    const type = among(Object.keys(kinds))(objectAt(value, place).type, `${place}.type`, out);
    return object({ type: text, ...kinds[type as string]?.[1] })(value, place, out);
  };

/** A view, whose `fields` depend on the number of players. */
export const seated =
  (most: number, fields: (players: number, seat: Shape) => Fields): Shape =>
  (value, place, out) => {
    const players = between(2, most)(objectAt(value, place).players, `${place}.players`, out);
    return object(fields(Number(players), between(0, Number(players) - 1)))(value, place, out);
  };

/** What a server sends to one seat. */
export const state = (view: Shape, moves: Record<string, [number, Fields]>): Shape =>
  object({
    ...{ view, moves: listOf(tagged(moves)), round: orNull(between(1)) },
    ...{ totals: orNull(listOf(integer)), winners: orNull(listOf(seat)) },
  });
