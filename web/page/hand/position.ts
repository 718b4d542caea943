/** The cards on a real table, and the link that holds them. */
import { t10 } from "../engine.js";
import { type Choice, readChoice, USUAL } from "../rules/choice.js";
import { queryOf } from "../shell/query.js";

export const MIDDLE_SIZE = 12;

export type Pile = "cards" | "up" | "laid";

/** `cards` is the hand. `laid` is the card on offer, if there is one, and is not among `up`. */
export type Position = Choice & Record<Pile, string[]>;

export const EMPTY: Position = { cards: [], up: [], laid: [], ...USUAL };

export function roomIn(pile: Pile, { cards, up, laid, size }: Position): number {
  // A card too many in the hand has left a gap in the middle.
  const isSwapping = cards.length > size || laid.length > 0;
  const gaps = MIDDLE_SIZE - up.length - Number(isSwapping);
  if (pile === "up") return gaps;
  const forOneMore = Number(!isSwapping && gaps > 0);
  return pile === "laid" ? forOneMore : Math.max(size - cards.length, 0) + forOneMore;
}

export function readPosition(text: string): Position {
  const query = new URLSearchParams(text);
  const pile = (name: Pile, most: number) => {
    const cards = t10.cards((query.get(name) ?? "").replaceAll(".", " "));
    if (cards.length > most) throw new RangeError(`${name} holds too many cards`);
    return cards;
  };
  if ([...query.keys()].some((name) => !Object.hasOwn(EMPTY, name))) throw new RangeError(text);
  return {
    cards: pile("cards", 14),
    up: pile("up", MIDDLE_SIZE),
    laid: pile("laid", 1),
    ...readChoice(query),
  };
}

export const writePosition = (position: Position) => queryOf(position, EMPTY);
