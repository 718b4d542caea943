/** Cards between their names and the core's codes. */
import { brief, item } from "./base/arguments.js";
import { CardError } from "./base/errors.js";
import { Cell, uint32 } from "./core/layout.js";
import { t10, textAt } from "./core/module.js";
import * as c from "./generated/abi.js";

/** A rank (A, 2 to 10, J, Q, K) and a suit (c, d, h, s), as in "7d"; or "joker". */
export type Card = string;
/** Text such as "Ah 2h, 10♠", or an array of cards. */
export type Cards = string | readonly Card[];
export type Suit = "c" | "d" | "h" | "s";

const encoder = new TextEncoder();
const names: Card[] = [];

export function nameOf(code: number): Card {
  names[code] ??= textAt(t10.card_name(code, true));
  return item(names, code);
}

export const namesOf = (codes: Iterable<number>): Card[] => Array.from(codes, nameOf);
export const nameOrNull = (code: number): Card | null => (code < 0 ? null : nameOf(code));
export const codeOrNone = (card: Card | null | undefined) =>
  card == null ? c.T10_NONE : codeOf(card);

const suitPlace = (code: number) => (code === c.T10_JOKER ? c.T10_SUITS : code % c.T10_SUITS);

/** By suit, then by rank, with jokers last, as hands are listed. */
export function inOrder(codes: Iterable<number>): Card[] {
  return namesOf([...codes].sort((a, b) => suitPlace(a) - suitPlace(b) || a - b));
}

export function textOf(cards: Cards): string {
  if (typeof cards === "string") return cards;
  if (Array.isArray(cards) && cards.every((card) => typeof card === "string")) {
    return cards.join(" ");
  }
  throw new TypeError(`cards are text such as "7d 3d" or an array of it, not ${brief(cards)}`);
}

function parse(text: string): Uint8Array | null {
  // A phone adds an unseen selector to the suits that it types.
  const written = encoder.encode(text.replace(/\uFE0E|\uFE0F/g, ""));
  const [codes, count] = [new Uint8Array(written.length), new Cell(uint32)];
  const status = t10.parse_cards(written, written.length, codes, codes.length, count);
  if (status === c.T10_ERR_LIMIT) {
    throw new CardError({ code: "cards.too_long", params: { size: c.T10_MAX_TEXT / 1024 } });
  }
  return status === c.T10_OK ? codes.slice(0, count.value) : null;
}

export function codesOf(cards: Cards): Uint8Array {
  const text = textOf(cards);
  const codes = parse(text);
  if (codes) return codes;
  const stranger = text.split(/[ ,\t\r\n]/).find((word) => !parse(word));
  throw new CardError({ code: "cards.no_card", params: { text: brief(stranger) } });
}

export function codeOf(card: Card): number {
  const known = typeof card === "string" ? names.indexOf(card) : -1;
  if (known >= 0) return known;
  const codes = codesOf(card);
  if (codes.length === 1) return item(codes, 0);
  throw new CardError({
    code: "cards.not_one",
    params: { text: brief(card), count: codes.length },
  });
}

/** To and from a t10_cards. */
export const packed = (cards: Cards): c.t10_cards => {
  const codes = Array.isArray(cards) ? Uint8Array.from(cards, codeOf) : codesOf(cards);
  return { count: Math.min(codes.length, 255), cards: codes };
};
export const unpacked = ({ count, cards }: c.t10_cards) => namesOf(cards.subarray(0, count));

/** The cards of some text as ASCII names, in the order given. */
export function cards(given: Cards): Card[] {
  return namesOf(codesOf(given));
}

/** 1 for the ace, up to 13 for the king; 0 for a joker. */
export function rank(card: Card): number {
  const code = codeOf(card);
  return code === c.T10_JOKER ? 0 : Math.floor(code / c.T10_SUITS) + 1;
}

/** From copies by code to copies by name, without the cards that have none. */
export function byCard(copies: Uint8Array): Record<Card, number> {
  const present = inOrder([...copies.keys()].filter((code) => copies[code]));
  return Object.fromEntries(present.map((card) => [card, item(copies, codeOf(card))]));
}
