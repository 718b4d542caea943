/** The options of a round and of a match of Total 10. */
import { brief, flag, LARGEST, within } from "../base/arguments.js";
import type { Given } from "../core/layout.js";
import { bitsOf, range } from "../engine/forms.js";
import * as c from "../generated/abi.js";
import type { Seed } from "../random.js";
import { type Rules, type RulesLike, seated } from "../rules.js";

export interface RoundOptions {
  seed?: Seed | null;
  snatching?: boolean;
  freshCards?: boolean;
  /** For each player; with null, only a call ends the round. */
  maxTurns?: number | null;
  /** Whether the referee calls a win, or for which seats. */
  autoCall?: boolean | readonly number[];
  first?: number;
}

export interface MatchOptions extends RoundOptions {
  rounds?: number;
  /** Play until someone has this many, or `maxRounds` are up. */
  toPoints?: number | null;
  maxRounds?: number;
}

export interface RoundSettings extends Readonly<Required<Omit<RoundOptions, "seed">>> {
  readonly players: number;
  readonly rules: Rules;
  readonly autoCall: readonly number[];
}

export type MatchSettings = RoundSettings &
  Readonly<Required<Omit<MatchOptions, keyof RoundOptions>>>;

export const ROUND = ["seed", "snatching", "freshCards", "maxTurns", "autoCall", "first"] as const;
export const MATCH = [...ROUND, "rounds", "toPoints", "maxRounds"] as const;

const count = (name: string, value: unknown) => within(name, value, 1, Number.MAX_SAFE_INTEGER);
const limit = (name: string, value: unknown) => (value === null ? null : count(name, value));

function seatsOf(given: unknown, players: number): number[] {
  if (typeof given === "boolean") return range(given ? players : 0);
  if (!Array.isArray(given)) {
    throw new TypeError(`autoCall is true, false or some seats, not ${brief(given)}`);
  }
  return [
    ...new Set(given.map((seat) => within("a seat of autoCall", seat, 0, players - 1))),
  ].sort();
}

export function settleRound(players: number, rules: RulesLike, given: RoundOptions): RoundSettings {
  const { snatching = true, freshCards = false, maxTurns = 30, autoCall = true, first = 0 } = given;
  return {
    players: within("players", players, 2, c.T10_MAX_PLAYERS),
    rules: seated(rules, players).rules,
    snatching: flag("snatching", snatching),
    freshCards: flag("freshCards", freshCards),
    maxTurns: limit("maxTurns", maxTurns),
    autoCall: seatsOf(autoCall, players),
    first: within("first", first, 0, players - 1),
  };
}

export function settleMatch(players: number, rules: RulesLike, given: MatchOptions): MatchSettings {
  const { rounds = 5, toPoints = null, maxRounds = 100 } = given;
  return {
    ...settleRound(players, rules, given),
    rounds: count("rounds", rounds),
    toPoints: limit("toPoints", toPoints),
    maxRounds: count("maxRounds", maxRounds),
  };
}

/** A view has all the settings but `autoCall`. */
export function writeOptions(
  settings: Omit<RoundSettings, "autoCall"> & { autoCall?: readonly number[] },
): Given<c.t10_round_options> {
  const { players, first, maxTurns, autoCall = range(players) } = settings;
  return {
    players,
    first,
    max_turns: maxTurns === null ? c.T10_NO_LIMIT : Math.min(maxTurns, LARGEST),
    calls_by_hand: bitsOf(range(players)) ^ bitsOf(autoCall),
    no_snatching: !settings.snatching,
    fresh_cards: settings.freshCards,
  };
}
