/** Makes a move at the table, and lets its cards fly. */
import { without } from "../engine.js";
import { type Flight, fly } from "../parts/flights.js";
import { change, position } from "./desk.js";
import type { Position } from "./position.js";

const MILLISECONDS = 280;

export function act(next: Position): void {
  const now = position.value;
  const changed = next.middle.findIndex((card, slot) => card !== now.middle[slot]);
  const slot = [`slot-${next.slot ?? now.slot ?? changed}`];
  const flights = (cards: string[], way: (card: string) => Pick<Flight, "from" | "to">) =>
    cards.map((card) => ({ card, step: 0, ...way(card) }));
  fly(
    [
      ...flights(without(next.cards, ...now.cards), (card) => ({
        from: slot,
        to: [`held-${card}`],
      })),
      ...flights(without(now.cards, ...next.cards), (card) => ({
        from: [`held-${card}`],
        to: slot,
      })),
      ...flights(without(next.gone, ...now.gone), (card) => ({ from: slot, to: [`gone-${card}`] })),
    ],
    MILLISECONDS,
  );
  change(next);
}
