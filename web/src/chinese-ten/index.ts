export { type Option, suggest } from "./advice.js";
export { bots } from "./bots.js";
export { captures, score } from "./captures.js";
export { Match, type MatchOptions } from "./match.js";
export { Round, type RoundOptions } from "./round.js";
export type { Event, Move, Scoring, View } from "./types.js";
