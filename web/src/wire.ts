/** Rules, partitions and advice as JSON. A later release may add keys to advice. */
import type * as advice from "./advice.js";
import * as w from "./engine/wire.js";
import type * as rules from "./rules.js";
import type * as solver from "./solver.js";

/** JSON holds a value's data, and none of its methods. */
export type Data<T> = T extends object
  ? {
      [Key in keyof T as T[Key] extends (...args: never[]) => unknown ? never : Key]: Plain<T[Key]>;
    }
  : T;
type Plain<T> = T extends (infer Item)[] ? Data<Item>[] : Data<T>;

const FACTS = w.object({ code: w.text, params: w.verbatim });
export const REASONED = { reason: w.text, facts: FACTS };
export const FORECAST = w.orNull(
  w.object({ win: w.number, points: w.number, margin: w.orNull(w.number) }, true),
);

export const SWAP = w.object(
  {
    take: w.orNull(w.card),
    discard: w.card,
    distance: w.orNull(w.integer),
    score: w.number,
    ...REASONED,
    outs: w.verbatim,
    target: (value, ...rest) => value && w.cards(value, ...rest),
    forecast: FORECAST,
    risk: w.number,
  },
  true,
);

export const adviceOf = (option: w.Shape) =>
  w.object({ hand: w.optional(w.cards), best: w.orNull(option), options: w.listOf(option) }, true);

const GROUP = w.object({
  suit: w.orNull(w.text),
  cards: w.cards,
  expression: w.text,
  jokers: w.optional(w.listOf(w.integer)),
});
const PARTITION = w.object(
  {
    ...{ isWin: w.bool, penalty: w.integer, groups: w.listOf(GROUP), leftover: w.cards },
    ...{ reason: w.orNull(w.text), facts: w.orNull(FACTS) },
  },
  true,
);

export const Rules = w.wireOf<rules.Rules, rules.RulesLike>("rules", w.rules);
export const Partition = w.wireOf<solver.Partition>("partition", PARTITION);
export const Swap = w.wireOf<Data<advice.Swap>>("swap", SWAP);
export const Advice = w.wireOf<Data<advice.Advice>>("advice", adviceOf(SWAP));
