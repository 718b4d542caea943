/** A seat's decisions in a round of either game, each beside the best one. */
import { type Forecast, readForecast } from "../advice.js";
import { item, within } from "../base/arguments.js";
import { type Reasoned, reasoned } from "../base/messages.js";
import { Cell, uint32 } from "../core/layout.js";
import { t10 } from "../core/module.js";
import { answer, factsOf, must } from "../core/status.js";
import * as c from "../generated/abi.js";
import type { Step } from "./round.js";

const GRADES = ["best", "good", "mistake", "blunder"] as const;

/** One move, judged only by what the seat could know then. The reason is the case for `best`. */
export interface Decision<View, Move> extends Reasoned {
  move: Move;
  /** The same as `move`, if that was as good as any. */
  best: Move;
  /** The expected points given away. */
  loss: number;
  grade: (typeof GRADES)[number];
  /** The table just before the move. */
  view: View;
  /** What the seat could expect after `move`. */
  forecast: Forecast;
}

export interface Review<View, Move> {
  seat: number;
  /**
   * In order of play. Calls, moves with no other to choose, and passes on cards that are not
   * `isWorthAsking` are left out.
   */
  decisions: Decision<View, Move>[];
  loss: number;
}

interface Played<View, Move> {
  players: number;
  replay(): Iterable<Step<{ view(seat: number): View }, Move, unknown>>;
}

export function reviewWith<View, Move>(
  judge: (view: View, move: Move, review: Cell<c.t10_review>) => number,
  readMove: (move: c.t10_move) => Move,
  round: Played<View, Move>,
  seat: number,
): Review<View, Move> {
  within("seat", seat, 0, round.players - 1);
  const decisions: Decision<View, Move>[] = [];
  for (const { seat: mover, move, before } of round.replay()) {
    if (mover !== seat || !move) continue;
    const view = before.view(seat);
    const found = answer(c.t10_review, (out) => judge(view, move, out));
    if (found.choices === 1) continue;
    decisions.push({
      move,
      best: readMove(found.best.move),
      loss: found.loss,
      grade: item(GRADES, found.grade - c.T10_BEST),
      ...reasoned(factsOf(found.reason)),
      view,
      forecast: readForecast(found.forecast),
    });
  }
  return { seat, decisions, loss: decisions.reduce((sum, { loss }) => sum + loss, 0) };
}

/** The three at most that are worth telling: blunders first, then by loss, each reason once. */
export function lapses<Each extends Decision<unknown, unknown>>(
  decisions: readonly Each[],
): Each[] {
  const reviews = decisions.map(({ grade, loss, reason }) => ({
    is_best: grade === "best",
    grade: c.T10_BEST + GRADES.indexOf(grade),
    loss,
    reason: { params: reason }, // They are told apart as the player reads them.
  }));
  const [places, count] = [new Cell(uint32, c.T10_MAX_LAPSES), new Cell(uint32)];
  must(t10.pick_lapses(Cell.row(c.t10_review, reviews), reviews.length, places, count));
  return places.first(count.value).map((place) => item(decisions, place));
}
