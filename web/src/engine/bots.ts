/** The built-in bots of both games. The core makes their choices. */
import { oneOf, only, within } from "../base/arguments.js";
import { RulesError } from "../base/errors.js";
import { Cell } from "../core/layout.js";
import * as c from "../generated/abi.js";
import { type Seed, stateOf } from "../random.js";

export type Bot<View, Move> = (view: View, legalMoves: readonly Move[]) => Move;

const KINDS = {
  random: c.T10_BOT_RANDOM,
  beginner: c.T10_BOT_BEGINNER,
  greedy: c.T10_BOT_GREEDY,
  distance: c.T10_BOT_DISTANCE,
  outs: c.T10_BOT_OUTS,
  coach: c.T10_BOT_COACH,
  expert: c.T10_BOT_EXPERT,
};

export interface Bots<Name, View, Move> {
  /** From the weakest to the strongest. */
  NAMES: readonly Name[];
  /** A new bot. The same seed gives the same play; `samples` sets the expert's effort. */
  make(name: Name, seed?: Seed | null, options?: { samples?: number }): Bot<View, Move>;
}

export function botsOf<Name extends keyof typeof KINDS, View, Move>(
  names: readonly Name[],
  ask: (bot: Cell<c.t10_bot>, view: View, legalMoves: readonly Move[]) => Move,
): Bots<Name, View, Move> {
  return {
    NAMES: names,
    make(name, seed, options = {}) {
      oneOf("a bot", name, names);
      const { samples } = only(options, "samples");
      if (samples !== undefined && name !== "expert") {
        throw new RulesError(`only the expert takes samples; leave them out for ${name}`);
      }
      const bot = Cell.of(c.t10_bot, {
        kind: KINDS[name],
        samples: samples === undefined ? 0 : within("samples", samples, 1, c.T10_MAX_SAMPLES),
        generator: stateOf(seed),
      });
      return (view, legalMoves) => ask(bot, view, legalMoves);
    },
  };
}
