/** Running the core's roll-outs, of either game. */
import { brief, only, within } from "../base/arguments.js";
import { Cell } from "../core/layout.js";
import { t10 } from "../core/module.js";
import { listed, must } from "../core/status.js";
import * as c from "../generated/abi.js";
import { type Seed, stateOf } from "../random.js";

export interface RolloutOptions {
  /** The deals that the best move meets; a clear loser is dropped early. By default 2000. */
  trials?: number;
  seed?: Seed | null;
  /** It changes nothing here: a roll-out runs on the calling thread, so give it a worker. */
  threads?: number | null;
  progress?: ((done: number, trials: number) => void) | null;
}

/** The moves, best first. */
export function rollOut(
  begin: (rollout: Cell<c.t10_rollout>, trials: number, seed: bigint) => number,
  options: RolloutOptions,
): c.t10_swap[] {
  const { trials = 2000, seed, progress } = only(options, "trials", "seed", "threads", "progress");
  if (progress != null && typeof progress !== "function") {
    throw new TypeError(`progress is a function of (done, trials), not ${brief(progress)}`);
  }
  within("threads", options.threads ?? 1, 1);
  const rollout = new Cell(c.t10_rollout);
  must(begin(rollout, within("trials", trials, 1, c.T10_MAX_SAMPLES), stateOf(seed)));
  for (let done = 0, batch = t10.rollout_next(rollout); batch; batch = t10.rollout_next(rollout)) {
    for (let trial = 0; trial < batch; trial++) t10.rollout_play(rollout, trial);
    done += batch;
    progress?.(done, trials);
  }
  return listed(c.t10_swap, c.T10_MAX_MOVES, (...list) => t10.rollout_moves(rollout, ...list));
}
