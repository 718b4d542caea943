/** The cards on a real table as one player knows them, and the link that holds them. */
import { MIDDLE_SIZE, range, t10 } from "../engine.js";
import { type Choice, readChoice, USUAL } from "../rules/choice.js";
import { flag, oneOf, queryOf } from "../shell/query.js";

export interface Position extends Choice {
  snatching: boolean;
  fresh: boolean;
  /** The hand, with a card too many before one is laid. */
  cards: string[];
  /** By slot. Null is a face-down card, or a gap at `slot`. */
  middle: (string | null)[];
  /** What the others were seen to take, and not to lay since. */
  gone: string[];
  /** The turns of others before this player's, the present one included. */
  wait: number;
  /** Where a card has been taken, or the one just laid is on offer. */
  slot: number | null;
  /** What came from the gap, if it has been seen. */
  taken: string | null;
  /** What this player has laid in the present turn, whoever's it is. */
  chain: string[];
  /** The card just laid, if it was struck from `gone` but may be another copy. */
  doubt: string | null;
}

export const NO_CARDS = {
  cards: [],
  middle: Array(MIDDLE_SIZE).fill(null),
  gone: [],
  wait: 0,
  slot: null,
  taken: null,
  chain: [],
  doubt: null,
} satisfies Partial<Position>;

export const EMPTY: Position = { ...NO_CARDS, ...USUAL, snatching: true, fresh: false };

/** What the table waits for. With "name" it is the player's face-down card, with "watch" another's discard. */
export type Step = "enter" | "take" | "name" | "lay" | "watch" | "offer";

export function stepOf({ cards, size, middle, slot, wait, chain }: Position): Step {
  if (slot === null) return cards.length === size ? "take" : "enter";
  if (cards.length !== size) return cards.length === size + 1 ? "lay" : "enter";
  if (middle[slot]) return "offer";
  return wait || chain.length ? "watch" : "name";
}

export const offerIn = ({ middle, slot }: Position) =>
  slot === null ? null : (middle[slot] ?? null);

/** Without the card on offer. */
export const faceUpIn = ({ middle, slot }: Position) =>
  middle.flatMap((card, place) => (card && place !== slot ? [card] : []));

/** With what follows from the number of cards and players: a card too many has left a gap. */
export function fitted(position: Position): Position {
  const { cards, size, middle, wait, players } = position;
  const isGap = position.slot !== null && !offerIn(position);
  const needsGap = cards.length === size + 1 && !isGap;
  const slot = !needsGap ? position.slot : middle.includes(null) ? middle.indexOf(null) : null;
  return { ...position, slot, wait: Math.min(wait, players - 1) };
}

const FACE_DOWN = "_";

/** In a link, `up` is the middle without the card on offer, which is `laid`. */
function linked(position: Position) {
  const { cards, middle, slot, ...rest } = position;
  const up = middle.map((card, place) => (card && place !== slot ? card : FACE_DOWN));
  const end = up.findLastIndex((card) => card !== FACE_DOWN) + 1;
  return { cards, up: up.slice(0, end), laid: offerIn(position), slot, ...rest };
}

/** A card on offer is another player's, unless the link says otherwise. */
const usualWait = (laid: string | null) => (laid ? 1 : 0);

export function readPosition(text: string): Position {
  const query = new URLSearchParams(text);
  const names = Object.keys(linked(EMPTY));
  if ([...query.keys()].some((name) => !names.includes(name))) throw new RangeError(text);
  const places = (name: string, most: number) => {
    const found = (query.get(name) ?? "")
      .split(".")
      .flatMap((part): (string | null)[] => (part === FACE_DOWN ? [null] : t10.cards(part)));
    if (found.length > most) throw new RangeError(`${name} holds too many cards`);
    return found;
  };
  const pile = (name: string, most: number) => places(name, most).filter((card) => card !== null);
  const one = (name: string) => pile(name, 1)[0] ?? null;

  const [middle, laid] = [Object.assign([...EMPTY.middle], places("up", MIDDLE_SIZE)), one("laid")];
  const free = range(0, MIDDLE_SIZE - 1).filter((slot) => !middle[slot]);
  if (laid && !free.length) throw new RangeError("the middle holds too many cards");
  const slot = query.has("slot") || laid ? oneOf(query, "slot", free, free[0] ?? 0) : null;
  return fitted({
    cards: pile("cards", 14),
    middle: middle.map((card, place) => (place === slot ? laid : card)),
    gone: pile("gone", Infinity),
    wait: oneOf(query, "wait", range(0, 7), usualWait(laid)),
    slot,
    taken: one("taken"),
    chain: pile("chain", Infinity),
    doubt: one("doubt"),
    ...readChoice(query),
    snatching: flag(query, "snatching", EMPTY.snatching),
    fresh: flag(query, "fresh", EMPTY.fresh),
  });
}

export const writePosition = (position: Position) =>
  queryOf(linked(position), { ...linked(EMPTY), wait: usualWait(offerIn(position)) });
