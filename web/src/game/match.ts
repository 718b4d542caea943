/** A match of Total 10. */
import { only } from "../base/arguments.js";
import { fixOptions, frozen } from "../engine/forms.js";
import { BaseMatch } from "../engine/match.js";
import * as records from "../engine/records.js";
import type { Rules, RulesLike } from "../rules.js";
import { MATCH, type MatchOptions, type MatchSettings, settleMatch } from "./options.js";
import { Round } from "./round.js";
import type { State } from "./types.js";

/** `rounds` rounds; or with `toPoints`, until someone has that many or `maxRounds` are up. */
export class Match extends BaseMatch<Round, MatchSettings> {
  static {
    fixOptions(Match.prototype, MATCH);
  }

  constructor(players = 3, rules: RulesLike = "plus", options: MatchOptions = {}) {
    super("total10", frozen(settleMatch(players, rules, only(options, ...MATCH))), options.seed);
  }

  /** Replays a record or its JSON, checking each move. RecordError gives the place of a fault. */
  static fromDict(record: unknown): Match {
    const body = records.identify(record, "total10", "match");
    const { players, rules, ...options } = records.readOptions(body);
    const seed = records.readState(body);
    return records
      .at("options", () => new Match(players as number, rules as Rules, { ...options, seed }))
      .follow(body);
  }

  get rules(): Rules {
    return this.options.rules;
  }

  /** That of the present round, with its number, the totals and the match's winners. */
  state(seat: number | null, options: { history?: boolean } = {}): State {
    return { ...this.round.state(seat, options), ...this.place() };
  }

  protected dealRound(first: number, seed: bigint): Round {
    const { players, rules, rounds, toPoints, maxRounds, ...options } = this.options;
    return new Round(players, rules, { ...options, first, seed });
  }
}
