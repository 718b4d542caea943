/** The values of Chinese Ten. All are plain data, and every event happens face up. */
import type { Card } from "../cards.js";
import type { SeatState } from "../engine/round.js";

export type Scoring = "pairs" | "red";

/** Play `card`, from the hand or just turned, and capture the table card `capture`, if any. */
export interface Move {
  type: "play";
  card: Card;
  capture?: Card | null;
}

export type Event =
  | { type: "turn_began"; seat: number }
  /** Under "red", the dealer took an opening table of four 5s, 10s, Js, Qs or Ks. */
  | { type: "swept"; seat: number; cards: Card[]; points: number }
  | { type: "turned"; seat: number; card: Card }
  | {
      type: "played";
      seat: number;
      card: Card;
      captured: Card[];
      points: number;
      fromStock: boolean;
    }
  | { type: "ended"; winners: number[]; scores: number[] };

export type State = SeatState<View, Move>;

/** All that `seat` may know, and nothing else. */
export interface View {
  /** Null for a spectator, who holds no cards. */
  seat: number | null;
  hand: Card[];
  table: Card[];
  /** The stock card that waits for the actor to choose its capture. */
  turned: Card | null;
  stockSize: number;
  /** By seat. */
  captured: Card[][];
  handSizes: number[];
  scores: number[];
  actor: number | null;
  turns: number;
  players: number;
  scoring: Scoring;
  first: number;
  history: Event[];
}

export interface Settings {
  readonly players: number;
  readonly scoring: Scoring;
  readonly first: number;
}
