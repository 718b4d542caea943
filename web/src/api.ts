/** All that `load` gives. None of it may be called before the module has started. */
export {
  bestDiscard,
  rankDiscards,
  rankSnatches,
  suggest,
  suggestSnatch,
  winChance,
} from "./advice.js";
export * as arithmetic from "./arithmetic.js";
export * from "./base/errors.js";
export { languages, percent, say } from "./base/messages.js";
export { cards, rank } from "./cards.js";
export * as chineseTen from "./chinese-ten/index.js";
export * as exercises from "./exercises.js";
export * as game from "./game/index.js";
export { odds } from "./odds.js";
export { generator } from "./random.js";
export { boxedRules, isStandard, rules, supply } from "./rules.js";
export { countPartitions, distance, isWin, outs, partitions, penalty, solve } from "./solver.js";
export { check, explain } from "./sums.js";
export { Advice, Partition, Rules, Swap } from "./wire.js";
