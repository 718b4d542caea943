/** Advice for a seat in any phase of a round, from all that it has seen. */
import {
  type Advice,
  adviceOf,
  type Forecast,
  readForecast,
  type Swap,
  swapOf,
} from "../advice.js";
import { type Reasoned, reasoned } from "../base/messages.js";
import { type Card, nameOrNull } from "../cards.js";
import { Cell } from "../core/layout.js";
import { t10 } from "../core/module.js";
import { answer, factsOf, listed } from "../core/status.js";
import { type RolloutOptions, rollOut } from "../engine/rollouts.js";
import * as c from "../generated/abi.js";
import { positionIn, readMove, viewOf, writeView } from "./forms.js";
import type { Move, View } from "./types.js";

/** One move, weighed. A take or a snatch is weighed with the best `discard` to follow it. */
export interface Option extends Reasoned {
  move: Move;
  discard: Card | null;
  /** Null under house rules, unless it is of a roll-out. */
  forecast: Forecast | null;
  /** That of `swap`: the chance that another seat takes the card that is laid or let lie. */
  risk: number | null;
  /** The cards that change hands, with the evidence; null for fresh cards. */
  swap: Swap | null;
}

/** Ranks the moves of the view's seat. Takes of equal or face-down cards are listed once. */
export function suggest(view: View): Advice<Option> {
  const seen = writeView(view);
  const ranked = listed(c.t10_swap, c.T10_MAX_MOVES, (...list) => t10.rank_moves(...seen, ...list));
  return adviceOn(view, ranked);
}

/** Ranks the same moves, under any rules, by playing each to the end on the same sampled deals. */
export function rollout(view: View, options: RolloutOptions = {}): Advice<Option> {
  const seen = writeView(view);
  const ranked = rollOut(
    (state, ...effort) => t10.rollout_begin(state, ...seen, ...effort),
    options,
  );
  return adviceOn(view, ranked);
}

function adviceOn(view: View, ranked: c.t10_swap[]): Advice<Option> {
  const [seen, ...history] = writeView(view);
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
      forecast: has_forecast ? readForecast(forecast) : null,
      risk: move.kind === c.T10_REFRESH ? null : option.risk,
      ...reasoned(factsOf(reason)),
      swap: move.kind === c.T10_REFRESH ? null : swapOf(position, { ...option, take }),
    };
  });
}
