/** A seat's decisions in a round, each beside the best one. */
import { brief, item, within } from "../base/arguments.js";
import { type Reasoned, reasoned } from "../base/messages.js";
import { Cell, uint32 } from "../core/layout.js";
import { t10 } from "../core/module.js";
import { answer, factsOf, must } from "../core/status.js";
import * as c from "../generated/abi.js";
import { isStandard } from "../rules.js";
import { readMove, writeMove, writeView } from "./forms.js";
import { Round } from "./round.js";
import type { Move, View } from "./types.js";

const GRADES = [null, "best", "good", "mistake", "blunder"] as const;

/** One move, judged only by what the seat could know then. The reason is the case for `best`. */
export interface Decision extends Reasoned {
  move: Move;
  /** The same as `move`, if that was as good as any. */
  best: Move;
  /** The expected points given away; null under house rules, as is the grade. */
  loss: number | null;
  grade: (typeof GRADES)[number];
  /** The table just before the move. */
  view: View;
}

export interface Review {
  seat: number;
  /** In order of play. Calls, and moves with no other to choose, are left out. */
  decisions: Decision[];
  loss: number | null;
}

function judge(view: View, move: Move): Decision[] {
  const made = Cell.of(c.t10_move, writeMove(move));
  const found = answer(c.t10_review, (out) => t10.review_move(...writeView(view), made, out));
  if (found.choices === 1) return [];
  const [best, grade] = [readMove(found.best.move), item(GRADES, found.grade)];
  return [
    { move, best, loss: grade && found.loss, grade, ...reasoned(factsOf(found.reason)), view },
  ];
}

/** Grades the moves that `seat` has made so far, against those that `suggest` puts first. */
export function review(round: Round, seat: number): Review {
  if (!(round instanceof Round)) {
    throw new TypeError(`a Total 10 Round is wanted, such as match.round, not ${brief(round)}`);
  }
  within("seat", seat, 0, round.players - 1);
  const decisions: Decision[] = [];
  for (const step of round.replay()) {
    if (step.seat === seat && step.move)
      decisions.push(...judge(step.before.view(seat), step.move));
  }
  const loss = decisions.reduce((sum, decision) => sum + (decision.loss ?? 0), 0);
  return { seat, decisions, loss: isStandard(round.rules) ? loss : null };
}

/** The three at most that are worth telling: blunders first, then by loss, each reason once. */
export function lapses(decisions: readonly Decision[]): Decision[] {
  const reviews = decisions.map(({ move, best, grade, loss, reason }) => ({
    is_best: JSON.stringify(writeMove(move)) === JSON.stringify(writeMove(best)),
    grade: GRADES.indexOf(grade),
    loss: loss ?? 0,
    reason: { params: reason }, // They are told apart as the player reads them.
  }));
  const [places, count] = [new Cell(uint32, c.T10_MAX_LAPSES), new Cell(uint32)];
  must(t10.pick_lapses(Cell.row(c.t10_review, reviews), reviews.length, places, count));
  return places.first(count.value).map((place) => item(decisions, place));
}
