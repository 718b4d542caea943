/**
 * What can happen at a real table, each from one position to the next. No referee can run here:
 * most cards are unknown, nobody is asked who did what, and a busy player misses moves.
 */
import type { Swap } from "total10";
import { without } from "../engine.js";
import { NO_CARDS, offerIn, type Position, stepOf } from "./position.js";

const placed = ({ middle }: Position, slot: number | null, card: string | null) =>
  middle.map((lying, place) => (place === slot ? card : lying));

const atRest = (now: Position): Position => ({ ...now, slot: null, taken: null, chain: [] });

/** Nobody snatches in their own turn, or a card like one that they laid in this one. */
export function maySnatch(now: Position): boolean {
  const card = offerIn(now);
  return card !== null && now.wait > 0 && !now.chain.includes(card);
}

export const othersMaySnatch = (now: Position) =>
  now.players > 2 || (!now.wait && now.chain.at(-1) === offerIn(now));

/** A snatcher lays a different card, if they hold one. */
export const mayLay = ({ wait, taken, cards }: Position, card: string) =>
  !wait || card !== taken || cards.every((held) => held === taken);

/** Nobody snatched, so the turn passes on. */
export const stay = (now: Position): Position => ({
  ...atRest(now),
  wait: (now.wait || now.players) - 1,
  doubt: null,
});

function offer(now: Position, card: string, doubt: string | null = null): Position {
  const next = { ...now, middle: placed(now, now.slot, card), taken: null };
  const isOpen = now.snatching && (maySnatch(next) || othersMaySnatch(next));
  return { ...(isOpen ? next : stay(next)), doubt };
}

/** A card leaves the middle, by a take or a snatch, for the hand or for those of the others. */
export function pickUp(now: Position, slot: number, pile: "cards" | "gone"): Position {
  const taken = now.middle[slot] ?? null;
  const held = taken ? [...now[pile], taken] : now[pile];
  return { ...now, [pile]: held, middle: placed(now, slot, null), slot, taken, doubt: null };
}

export const lay = (now: Position, card: string) =>
  offer({ ...now, cards: without(now.cards, card), chain: [...now.chain, card] }, card);

/** The copies of each card that are neither in the hand nor face up. */
export function outOfSight(now: Position, supply: Record<string, number>): Record<string, number> {
  const left = { ...supply };
  for (const card of [...now.cards, ...now.middle])
    if (card && card in left) left[card] = (left[card] ?? 0) - 1;
  return left;
}

/** The player names a card, of which `copies` were out of sight. The step says where it is. */
export function name(now: Position, card: string, copies: number): Position {
  const step = stepOf(now);
  const known = now.gone.filter((each) => each === card).length;
  // A card that turns up is not with the others, whatever was noted.
  const gone = step === "watch" || known >= copies ? without(now.gone, card) : now.gone;
  if (step === "watch") {
    const mayBeAnother = known > 0 && known < copies && now.players > 2 && card !== now.taken;
    return offer({ ...now, gone }, card, mayBeAnother ? card : null);
  }
  if (step === "enter") return { ...now, gone, cards: [...now.cards, card] };
  if (step === "name") return { ...now, gone, cards: [...now.cards, card], taken: card };
  // The player is catching up on the middle, to hear what to do.
  const middle = placed(now, now.middle.indexOf(null), card);
  return { ...turnTo(now, "mine"), gone, middle };
}

/** The card in doubt was another copy. */
export const stillHeld = (now: Position): Position => ({
  ...now,
  gone: now.doubt ? [...now.gone, now.doubt] : now.gone,
  doubt: null,
});

export const turnTo = (now: Position, whose: "mine" | "theirs"): Position => ({
  ...atRest(now),
  wait: whose === "mine" ? 0 : now.players - 1,
  doubt: null,
});

export const refresh = (now: Position): Position => ({ ...now, middle: NO_CARDS.middle });

/** Carries out a piece of advice, as far as its cards are known. */
export function carryOut(now: Position, { take, discard }: Swap): Position {
  if (stepOf(now) === "lay") return lay(now, discard);
  if (now.slot !== null && take === discard) return stay(now);
  const next = pickUp(now, now.slot ?? now.middle.indexOf(take), "cards");
  return take ? lay(next, discard) : next;
}

/** A card that was entered by mistake, by its name or its slot. */
export function strike(now: Position, pile: "cards" | "gone", card: string): Position {
  return { ...atRest(now), [pile]: without(now[pile], card), doubt: null };
}

export const turnDown = (now: Position, slot: number): Position => ({
  ...atRest(now),
  middle: placed(now, slot, null),
  doubt: null,
});
