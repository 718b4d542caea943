import { load } from "total10";

export const t10 = await load({ wasm: "total10.wasm" });

export const JOKER = "joker";
/** Stands in for a joker's suit, and sorts after the real ones. */
export const WILD = "wild";
export const suitOf = (card: string) => (card === JOKER ? WILD : card.slice(-1));
export const MIDDLE_SIZE = 12;
export const SUITS = ["c", "d", "h", "s"] as const;

/** Less one copy of each of `gone`. */
export function without(cards: readonly string[], ...gone: string[]): string[] {
  const rest = [...cards];
  for (const card of gone) if (rest.includes(card)) rest.splice(rest.indexOf(card), 1);
  return rest;
}

const inSuitOrder = (a: string, b: string) => suitOf(a).charCodeAt(0) - suitOf(b).charCodeAt(0);

export const byRank = (cards: readonly string[]) =>
  [...cards].sort((a, b) => t10.rank(a) - t10.rank(b) || inSuitOrder(a, b));
export const bySuit = (cards: readonly string[]) => byRank(cards).sort(inSuitOrder);

export const range = (from: number, to: number) =>
  Array.from({ length: to - from + 1 }, (_, step) => from + step);
