/** Advice for a seat in any phase of a round, from all that it has seen. */
import { type Advice, adviceOf, type Forecast, type Swap, swapOf } from "../advice.js";
import { type Reasoned, reasoned } from "../base/messages.js";
import { type Card, nameOrNull } from "../cards.js";
import { Cell } from "../core/layout.js";
import { t10 } from "../core/module.js";
import { answer, factsOf, listed } from "../core/status.js";
import * as c from "../generated/abi.js";
import { positionIn, readMove, viewOf, writeView } from "./forms.js";
import type { Move, View } from "./types.js";

/** One move, weighed. A take or a snatch is weighed with the best `discard` to follow it. */
export interface Option extends Reasoned {
  move: Move;
  discard: Card | null;
  /** Null under house rules. */
  forecast: Forecast | null;
  /** The cards that change hands, with the evidence; null for fresh cards. */
  swap: Swap | null;
}

/** Ranks the moves of the view's seat. Takes of equal or face-down cards are listed once. */
export function suggest(view: View): Advice<Option> {
  const [seen, ...history] = writeView(view);
  const ranked = listed(c.t10_swap, c.T10_MAX_MOVES, (...list) =>
    t10.rank_moves(seen, ...history, ...list),
  );
  const position = positionIn(viewOf(view));
  return adviceOf(ranked, (option) => {
    const { move, discard, has_forecast, forecast } = option;
    const laid = move.kind === c.T10_REFRESH ? c.T10_NONE : discard;
    const take = move.kind === c.T10_DISCARD ? c.T10_NONE : option.take;
    const { reason } = answer(c.t10_plan, (out) =>
      t10.plan_move(seen, ...history, Cell.of(c.t10_swap, option), out),
    );
    return {
      move: readMove(move),
      discard: nameOrNull(laid),
      forecast: has_forecast ? forecast : null,
      ...reasoned(factsOf(reason)),
      swap: move.kind === c.T10_REFRESH ? null : swapOf(position, { ...option, take }),
    };
  });
}
