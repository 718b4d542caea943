export { suggest } from "./advice.js";
export { Advice, Option } from "./advice-wire.js";
export { bots, isWorthAsking } from "./bots.js";
export { Match } from "./match.js";
export type { MatchOptions, RoundOptions } from "./options.js";
export { type Decision, lapses, type Review, review } from "./review.js";
export { Round } from "./round.js";
export type * from "./types.js";
export { Event, Move, View } from "./wire.js";
