/** A deck between the way people write it and the copies of each card. */
import { brief, isObject, item, within } from "./base/arguments.js";
import { RulesError } from "./base/errors.js";
import { codeOf, nameOf } from "./cards.js";
import * as c from "./generated/abi.js";

/** The copies of a rank in every suit, or of one card: `{ 1: 5, 2: 5, "10c": 1 }`. */
export type Deck = Readonly<Record<string, number>>;

function entriesOf(deck: Deck | string): [string, unknown][] {
  if (isObject(deck)) return Object.entries(deck);
  if (typeof deck !== "string") {
    throw new TypeError(`a deck is an object, or text such as "1:5,10c:1", not ${brief(deck)}`);
  }
  return deck.split(",").map((entry) => {
    const [, name, copies] = /^\s*([^\s:]+)\s*:\s*(\d+)\s*$/.exec(entry) ?? [];
    if (name) return [name, Number(copies)];
    throw new RulesError({ code: "deck.no_entry", params: { text: brief(entry) } });
  });
}

/** The codes of a rank, of a range of ranks such as "1-9", or of one card. */
function codesNamed(name: string): number[] {
  const [, from, to = from] = /^(\d+|[ATJQK])(?:-(\d+|[ATJQK]))?$/i.exec(name) ?? [];
  if (!from && codeOf(name) === c.T10_JOKER)
    throw new RulesError({ code: "deck.joker", params: {} });
  if (!from) return [codeOf(name)];
  const rankOf = (text = "") => Number(text) || "A        TJQK".indexOf(text.toUpperCase()) + 1;
  const [start, end] = [(rankOf(from) - 1) * c.T10_SUITS, rankOf(to) * c.T10_SUITS];
  if (start < 0 || end > c.T10_FULL_DECK || start >= end) {
    throw new RulesError({ code: "deck.no_rank", params: {} });
  }
  return Array.from({ length: end - start }, (_, place) => start + place);
}

/** By code. A card's own entry goes before that of its rank. */
export function copiesIn(deck: Deck | string): Uint8Array {
  const copies = new Uint8Array(c.T10_FULL_DECK);
  const entries = entriesOf(deck).map(([name, count]) => ({
    name,
    codes: codesNamed(name),
    count: within(`the copies of ${brief(name)}`, count, 0, c.T10_MAX_DECK_COPIES),
  }));
  const named = new Set<string>();
  for (const { name, codes, count } of entries.sort((a, b) => b.codes.length - a.codes.length)) {
    for (const code of codes) {
      const key = `${codes.length > 1 ? "rank" : "card"} ${code}`;
      if (named.has(key))
        throw new RulesError({ code: "deck.named_twice", params: { text: brief(name) } });
      named.add(key);
      copies[code] = count;
    }
  }
  if (!copies.some(Boolean)) throw new RulesError({ code: "deck.empty", params: {} });
  return copies;
}

/** As a record has it: a rank stands for the copies that three of its suits agree on. */
export function deckOf(copies: Uint8Array): Deck {
  const deck: Record<string, number> = {};
  for (let code = 0; code < c.T10_FULL_DECK; code += c.T10_SUITS) {
    const suits = [...copies.subarray(code, code + c.T10_SUITS)];
    const usual = suits.find((own) => suits.filter((other) => other === own).length >= 3) ?? 0;
    if (usual) deck[code / c.T10_SUITS + 1] = usual;
    for (const suit of suits.keys()) {
      if (suits[suit] !== usual) deck[nameOf(code + suit)] = item(suits, suit);
    }
  }
  return Object.freeze(deck);
}
