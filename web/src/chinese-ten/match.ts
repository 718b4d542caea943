/** A match of Chinese Ten. */
import { only, within } from "../base/arguments.js";
import { type Card, namesOf } from "../cards.js";
import { Cell, int32 } from "../core/layout.js";
import { t10 } from "../core/module.js";
import { must } from "../core/status.js";
import { fixOptions } from "../engine/forms.js";
import { BaseMatch } from "../engine/match.js";
import * as records from "../engine/records.js";
import * as c from "../generated/abi.js";
import { type Seed, stateOf } from "../random.js";
import { writeOptions } from "./forms.js";
import { Round } from "./round.js";
import type { Scoring } from "./types.js";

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

  protected readonly settings: MatchSettings;
  /** The cards dealt round from seat 0 to find the first dealer, who got the last, a jack. */
  readonly dealerDraw: readonly Card[] = [];

  constructor(players = 4, scoring: Scoring = "pairs", options: MatchOptions = {}) {
    super("chinese-ten", stateOf(only(options, "rounds", "first", "seed").seed));
    const { rounds = 4, first = null } = options;
    const opener = Cell.of(int32, writeOptions({ players, scoring, first: first ?? 0 }).first);
    this.settings = Object.freeze({ players, scoring, first, rounds: within("rounds", rounds, 1) });
    if (first === null) {
      const [deck, count] = [new Uint8Array(c.T10_FULL_DECK), new Cell(int32)];
      must(t10.ct_shuffle(this.generator, deck));
      must(t10.ct_find_dealer(deck, players, count, opener));
      this.dealerDraw = Object.freeze(namesOf(deck.subarray(0, count.value)));
    }
    this.open(opener.value);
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

  get scoring(): Scoring {
    return this.options.scoring;
  }

  protected dealRound(first: number, seed: bigint): Round {
    return new Round(this.players, this.scoring, { first, seed });
  }

  protected override drawn(): records.Json {
    return { dealer_draw: [...this.dealerDraw] };
  }
}
