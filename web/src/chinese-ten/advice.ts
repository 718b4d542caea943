/** The coach's advice: the points that a play wins now, and what the table then promises. */
import { type Advice, adviceOf, type Forecast, readForecast } from "../advice.js";
import { type Reasoned, reasoned } from "../base/messages.js";
import { Cell } from "../core/layout.js";
import { t10 } from "../core/module.js";
import { answer, factsOf, listed } from "../core/status.js";
import { type RolloutOptions, rollOut } from "../engine/rollouts.js";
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
  /** The chance to win the round and the final score to expect; only a roll-out gives one. */
  forecast: Forecast | null;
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
    return { move: readMove(move), ...worth, ...reasoned(factsOf(reason)), forecast: null };
  });
}

/** Ranks the actor's plays by playing each to the end on the same sampled deals. */
export function rollout(view: View, options: RolloutOptions = {}): Advice<Option> {
  const seen = writeView(view);
  const ranked = rollOut(
    (state, ...effort) => t10.ct_rollout_begin(state, ...seen, ...effort),
    options,
  );
  const counted = new Map(suggest(view).options.map((each) => [JSON.stringify(each.move), each]));
  return adviceOf(ranked, ({ move, score, forecast }) => ({
    ...(counted.get(JSON.stringify(readMove(move))) as Option),
    score,
    forecast: readForecast(forecast),
  }));
}
