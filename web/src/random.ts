/** The generator behind every shuffle. */
import { brief } from "./base/arguments.js";
import { RulesError } from "./base/errors.js";
import { Cell, uint64 } from "./core/layout.js";
import { t10 } from "./core/module.js";

/** A safe integer or any bigint, taken modulo 2⁶⁴. It gives the same play as in Python. */
export type Seed = number | bigint;

/** The state that a seed names; without one, a state that the system picks. */
export function stateOf(seed: Seed | null | undefined): bigint {
  if (seed == null) return crypto.getRandomValues(new BigUint64Array(1))[0] as bigint;
  if (typeof seed === "bigint" || Number.isSafeInteger(seed)) {
    return BigInt.asUintN(64, BigInt(seed));
  }
  if (Number.isInteger(seed)) {
    throw new RulesError(
      `the seed ${seed} may have been rounded; beyond 2 ** 53 - 1, give a bigint such as 123n`,
    );
  }
  throw new TypeError(`seed must be an integer, not ${brief(seed)}`);
}

/** Like `Math.random`, but a seed repeats it on any platform. */
export function generator(seed?: Seed): () => number {
  const state = Cell.of(uint64, stateOf(seed));
  return () => Number(stateOf(t10.generator_next(state)) >> 11n) / 2 ** 53;
}
