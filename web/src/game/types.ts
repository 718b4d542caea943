/** The values of Total 10. All are plain data, so they can go to a worker or over a network. */
import type { Card } from "../cards.js";
import type { SeatState } from "../engine/round.js";
import type { Rules } from "../rules.js";
import type { Partition } from "../solver.js";

export type Move =
  | { type: "take"; slot: number }
  | { type: "discard"; card: Card }
  /** With a `card`, it is too late once that card is no longer on offer. */
  | { type: "snatch" | "pass"; card?: Card | null }
  | { type: "refresh" };

export type Phase = "take" | "discard" | "offer" | "over";
export type Ending = "call" | "locked" | "max_turns";

export type Event =
  | { type: "turn_began" | "refreshed"; seat: number }
  /** `card` is null for a face-down take, except in the taker's own `events`. */
  | { type: "took"; seat: number; slot: number; card: Card | null; faceUp: boolean }
  | { type: "laid" | "snatched"; seat: number; slot: number; card: Card }
  | { type: "passed"; seat: number; card: Card }
  | { type: "false_call"; seat: number; hand: Card[] }
  | { type: "called"; seat: number; hand: Card[]; sums: string[] }
  | { type: "ended"; reason: Ending; winner: number | null; scores: number[] };

export type State = SeatState<View, Move>;

/** All that `seat` may know, and nothing else. */
export interface View {
  /** Null for a spectator, who holds no cards. */
  seat: number | null;
  /** With one card too many before a discard. */
  hand: Card[];
  /** By slot. Null is a face-down card, or the open slot. */
  middle: (Card | null)[];
  /** The slot that waits for a discard. */
  openSlot: number | null;
  /** The card that may be snatched. It lies in the middle, at `offeredSlot`. */
  offered: Card | null;
  offeredSlot: number | null;
  /** The card that this seat has just taken or snatched, until it discards. */
  taken: Card | null;
  phase: Phase;
  actor: number | null;
  /** Whose turn it is. A discard by any other seat follows a snatch. */
  turnSeat: number;
  /** Finished, by all seats together. */
  turns: number;
  /** By seat, the cards that everyone knows it to hold. */
  known: Card[][];
  scores: number[];
  rules: Rules;
  players: number;
  snatching: boolean;
  freshCards: boolean;
  maxTurns: number | null;
  first: number;
  history: Event[];
  /** The seats that may still snatch the offered card. */
  snatchers: number[];
}

/** How a round ended, with every hand on the table. */
export interface Result {
  reason: Ending;
  winner: number | null;
  scores: number[];
  hands: Card[][];
  /** The winner's sum for each group, their own where they gave them. */
  sums: string[];
  /** By seat, the best partition of the hand. */
  partitions: Partition[];
}
