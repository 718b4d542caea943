/** A match of Chinese Ten. */
import { only, within } from "../base/arguments.js";
import { type Card, namesOf } from "../cards.js";
import { fixOptions } from "../engine/forms.js";
import { BaseMatch } from "../engine/match.js";
import * as records from "../engine/records.js";
import type { Seed } from "../random.js";
import { writeOptions } from "./forms.js";
import { Round } from "./round.js";
import type { Scoring, State } from "./types.js";

export interface MatchOptions {
  rounds?: number;
  /** Unless it is given, the first dealer is found by dealing to a jack. */
  first?: number | null;
  seed?: Seed | null;
}

type MatchSettings = Readonly<{
  players: number;
  scoring: Scoring;
  first: number | null;
  rounds: number;
}>;

export class Match extends BaseMatch<Round, MatchSettings> {
  static {
    fixOptions(Match.prototype, ["first", "rounds"]);
  }

  constructor(players = 4, scoring: Scoring = "pairs", options: MatchOptions = {}) {
    const { rounds = 4, first = null, seed } = only(options, "rounds", "first", "seed");
    writeOptions({ players, scoring, first: first ?? 0 });
    const settings = { players, scoring, first, rounds: within("rounds", rounds, 1) };
    super("chinese-ten", Object.freeze(settings), seed);
  }

  /** Replays a record or its JSON, checking each move. RecordError gives the place of a fault. */
  static fromDict(record: unknown): Match {
    const body = records.identify(record, "chinese-ten", "match");
    const { players, scoring, ...options } = records.readOptions(body);
    const seed = records.readState(body);
    return records
      .at("options", () => new Match(players as number, scoring as Scoring, { ...options, seed }))
      .follow(body);
  }

  /** The cards dealt round from seat 0 to find the first dealer, who got the last, a jack. */
  get dealerDraw(): Card[] {
    return namesOf(this.draw);
  }

  get scoring(): Scoring {
    return this.options.scoring;
  }

  /** That of the present round, with its number, the totals and the match's winners. */
  state(seat: number | null, options: { history?: boolean } = {}): State {
    return { ...this.round.state(seat, options), ...this.place() };
  }

  protected dealRound(first: number, seed: bigint): Round {
    return new Round(this.players, this.scoring, { first, seed });
  }

  protected override drawn(): records.Json {
    return { dealer_draw: this.dealerDraw };
  }
}
