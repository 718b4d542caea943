export { suggest } from "./advice.js";
export { Advice, Option } from "./advice-wire.js";
export { bots } from "./bots.js";
export { captures, score } from "./captures.js";
export { Match, type MatchOptions } from "./match.js";
export { Round, type RoundOptions } from "./round.js";
export type { Scoring } from "./types.js";
export { View } from "./view.js";
export { Event, Move } from "./wire.js";
