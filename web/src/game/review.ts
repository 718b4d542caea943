/** A seat's decisions in a round of Total 10, graded. */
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
  t10.review_move(...writeView(view), Cell.of(c.t10_move, writeMove(move)), out);

/**
 * Grades the moves that `seat` has made so far, against those that `suggest` puts first. Under
 * house rules roll-outs grade them, which takes seconds, and a loss within its margin counts as
 * none.
 */
export function review(round: Round, seat: number): Review {
  if (!(round instanceof Round)) {
    throw new TypeError(`a Total 10 Round is wanted, such as match.round, not ${brief(round)}`);
  }
  return reviews.reviewWith(judge, readMove, round, seat);
}
