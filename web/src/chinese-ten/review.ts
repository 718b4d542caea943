/** A seat's decisions in a round of Chinese Ten, graded. */
import { brief } from "../base/arguments.js";
import { Cell } from "../core/layout.js";
import { t10 } from "../core/module.js";
import * as reviews from "../engine/review.js";
import * as c from "../generated/abi.js";
import { readMove, writeMove, writeView } from "./forms.js";
import { Round } from "./round.js";
import type { Move, View } from "./types.js";

export type Decision = reviews.Decision<View, Move>;
export type Review = reviews.Review<View, Move>;

const judge = (view: View, move: Move, out: Cell<c.t10_review>) =>
  t10.ct_review_move(...writeView(view), Cell.of(c.t10_move, writeMove(move)), out);

/** Grades the plays that `seat` has made so far by roll-outs. A loss within its margin is none. */
export function review(round: Round, seat: number): Review {
  if (!(round instanceof Round)) {
    throw new TypeError(`a Chinese Ten Round is wanted, such as match.round, not ${brief(round)}`);
  }
  return reviews.reviewWith(judge, readMove, round, seat);
}
