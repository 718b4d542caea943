/** The coach's advice: the points that a play wins now, and what the table then promises. */
import { type Advice, adviceOf } from "../advice.js";
import { type Reasoned, reasoned } from "../base/messages.js";
import { Cell } from "../core/layout.js";
import { t10 } from "../core/module.js";
import { answer, factsOf, listed } from "../core/status.js";
import * as c from "../generated/abi.js";
import { readMove, writeView } from "./forms.js";
import type { Move, View } from "./types.js";

export interface Option extends Reasoned {
  move: Move;
  /** What it captures now. */
  points: number;
  /** For a card that stays, the chance that another player could capture it before you. */
  risk: number;
  /** What the options are in order of. */
  score: number;
}

/** Ranks the plays of the view's seat, as if it were to act. */
export function suggest(view: View): Advice<Option> {
  const [seen] = writeView(view);
  const ranked = listed(c.t10_ct_option, c.T10_MAX_MOVES, (...list) =>
    t10.ct_suggest(seen, ...list),
  );
  return adviceOf(ranked, ({ move, ...worth }) => {
    const reason = answer(c.t10_message, (out) =>
      t10.ct_reason(seen, Cell.of(c.t10_move, move), out),
    );
    return { move: readMove(move), ...worth, ...reasoned(factsOf(reason)) };
  });
}
