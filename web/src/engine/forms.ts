/** What both games need to convert their moves, events and views. */
import { brief, onlyKeys, within } from "../base/arguments.js";
import { IllegalMove } from "../base/errors.js";
import { Cell, type Given } from "../core/layout.js";
import * as c from "../generated/abi.js";
import type { Json } from "./records.js";
import type { Kinds } from "./wire.js";

export const orNull = (number: number) => (number === c.T10_NONE ? null : number);
export const orNone = (number: number | null) => number ?? c.T10_NONE;

export const range = (length: number) => Array.from({ length }, (_, place) => place);
export const seatsIn = (bits: number) => range(c.T10_MAX_PLAYERS).filter((n) => (bits >> n) & 1);
export const bitsOf = (seats: readonly number[]) =>
  seats.reduce((bits, n) => bits | (1 << within("a seat", n, 0, c.T10_MAX_PLAYERS - 1)), 0);

export function kindOf<T extends { type: string }>(value: T, kinds: Kinds<T>, wanted: string) {
  if (!Object.hasOwn(kinds, value?.type)) throw new TypeError(`${wanted}, not ${brief(value)}`);
  const [kind, fields] = kinds[value.type as T["type"]];
  onlyKeys(`"${value.type}"`, value, ["type", ...Object.keys(fields)]);
  return kind;
}

/** The move or the event of a kind in the core, with those of the `known` fields that it has. */
export function ofKind<T extends { type: string }>(kind: number, kinds: Kinds<T>, known: Json): T {
  const all = Object.entries<Kinds<T>[T["type"]]>(kinds);
  const [type, [, fields]] = all.find(([, [own]]) => own === kind) as (typeof all)[number];
  const value: Json = { type };
  for (const key in fields) if (key in known) value[key] = known[key];
  return value as T;
}

export function moveOf(kind: number, used: Partial<c.t10_move> = {}): c.t10_move {
  return { kind, slot: c.T10_NONE, card: c.T10_NONE, capture: c.T10_NONE, ...used };
}

export function seatOfView(view: { seat: number | null }): number {
  if (view?.seat === null)
    throw new IllegalMove("a spectator has no move; give the view of a seat");
  return within("the seat of a view", view?.seat, 0, c.T10_MAX_PLAYERS - 1);
}

/** Every view of a round shares its frozen events, so each is converted once. */
const converted = new WeakMap<object, Uint8Array>();

/** A history as the core takes it: the events, and their number. */
export function writeHistory<Event extends object>(
  history: readonly Event[],
  write: (event: Event) => Given<c.t10_event>,
): [Cell<c.t10_event>, number] {
  const events = new Cell(c.t10_event, history.length);
  for (const [place, event] of history.entries()) {
    let bytes = converted.get(event);
    if (!bytes) {
      bytes = Cell.of(c.t10_event, write(event)).bytes;
      if (Object.isFrozen(event)) converted.set(event, bytes);
    }
    events.bytes.set(bytes, place * c.t10_event.size);
  }
  return [events, history.length];
}

/** For what a round keeps and also hands out. */
export function frozen<T extends object>(value: T): T {
  for (const member of Object.values(value)) {
    if (typeof member === "object" && member !== null) frozen(member);
  }
  return Object.freeze(value);
}

/** Makes it an error to set an option on a round or a match, where it would change nothing. */
export function fixOptions(prototype: object, names: readonly string[]): void {
  for (const name of names.filter((each) => each !== "seed")) {
    Object.defineProperty(prototype, name, {
      set() {
        throw new TypeError(
          `${name} cannot change once the cards are dealt; give options to a new Round or Match`,
        );
      },
    });
  }
}
