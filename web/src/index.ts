/** Total 10 and Chinese Ten on the C core of the Python package. Start with `await load()`. */
export type { Advice, AdviceOptions, Forecast, Swap } from "./advice.js";
export type { PuzzleOptions, Step, Subset, SubsetOptions } from "./arithmetic.js";
export type { Catalogue } from "./base/catalogue.js";
export * from "./base/errors.js";
export { type Facts, languages, percent, type Reasoned, say } from "./base/messages.js";
export type { Card, Cards, Suit } from "./cards.js";
export type * as ChineseTen from "./chinese-ten/index.js";
export type { Deck } from "./deck.js";
export type { Bot } from "./engine/bots.js";
export type { Names } from "./engine/telling.js";
export type * as Exercises from "./exercises.js";
export type * as Game from "./game/index.js";
export { type LoadOptions, load, type Total10 } from "./load.js";
export type { Odds } from "./odds.js";
export type { Seed } from "./random.js";
export type { Rules, RulesLike, Variant } from "./rules.js";
export type { Group, Partition } from "./solver.js";
