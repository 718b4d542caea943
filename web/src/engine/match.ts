/** A match of either game: its rounds, and its record. The core says how it goes on. */
import { item, LARGEST } from "../base/arguments.js";
import { IllegalMove, RecordError } from "../base/errors.js";
import { Cell, int32 } from "../core/layout.js";
import { t10 } from "../core/module.js";
import { must } from "../core/status.js";
import * as c from "../generated/abi.js";
import { type Seed, stateOf } from "../random.js";
import { orNone, seatsIn } from "./forms.js";
import * as records from "./records.js";
import type { BaseRound } from "./round.js";

type AnyRound = BaseRound<unknown, unknown, { type: string }, { players: number }>;

interface Course {
  readonly players: number;
  readonly first: number | null;
  readonly rounds: number;
  readonly toPoints?: number | null;
  readonly maxRounds?: number;
}

export abstract class BaseMatch<
  Round extends AnyRound,
  Settings extends Course,
> extends records.Recorded<Settings> {
  /** The cards that were dealt to find the first dealer. */
  protected readonly draw: Uint8Array;
  /** The core's match at the present round's deal. It is replaced, and never changed. */
  private stage: Cell<c.t10_match>;
  private dealt: Round[] = [];
  private readonly startState: bigint;

  protected constructor(
    private readonly game: records.GameName,
    protected readonly settings: Settings,
    seed: Seed | null | undefined,
  ) {
    super();
    // No match gets as far as a limit that an int cannot hold.
    const limit = (given?: number | null) => Math.min(given ?? 0, LARGEST);
    this.startState = stateOf(seed);
    this.stage = Cell.of(c.t10_match, {
      players: settings.players,
      first: orNone(settings.first),
      rounds: limit(settings.rounds),
      to_points: limit(settings.toPoints),
      max_rounds: limit(settings.maxRounds),
      generator: this.startState,
    });
    const deck = new Uint8Array(c.T10_FULL_DECK);
    must(t10.match_begin(this.stage, deck));
    this.draw = deck.subarray(0, this.stage.value.drawn);
    this.addRound();
  }

  protected abstract dealRound(first: number, seed: bigint): Round;

  /** The round in play, or the one just finished. */
  get round(): Round {
    return item(this.dealt, this.dealt.length - 1);
  }

  /** Every round dealt so far, the current one last. */
  get played(): Round[] {
    return [...this.dealt];
  }

  /** The points of the finished rounds, by seat. */
  get totals(): number[] {
    return this.standing().value.totals.slice(0, this.players);
  }

  get isOver(): boolean {
    return this.winners.length > 0;
  }

  /** The seats with the highest total; none before the end. */
  get winners(): number[] {
    return seatsIn(this.standing().value.winners);
  }

  /** For the bot that moves now, so that it plays the same if the game is resumed here. */
  botSeed(seed: Seed = 0): bigint {
    return stateOf(t10.match_bot_seed(this.stage, this.round.history.length, stateOf(seed)));
  }

  /** Deals the next round and returns it. */
  nextRound(): Round {
    if (!this.round.isOver) {
      throw new IllegalMove(`round ${this.dealt.length} is still being played; finish it first`);
    }
    if (this.isOver) throw new IllegalMove("the match is over; start a new Match to play on");
    this.round.isPast = true;
    this.stage = this.standing();
    return this.addRound();
  }

  /** Takes back every move of the present round from `place` in its history on. */
  rewind(place: number): void {
    this.round.rewind(place);
  }

  override copy(): this {
    const twin = super.copy();
    twin.dealt = this.dealt.map((round) => Object.assign(round.copy(), { isPast: round.isPast }));
    return twin;
  }

  toDict(): records.Json {
    return {
      ...records.header(this.game, "match"),
      ...records.writeNotes(this.notes),
      options: records.writeOptions(this.options),
      generator: records.writeStates(this.startState, this.stage.value.generator),
      ...this.drawn(),
      rounds: this.dealt.map((round) => round.body()),
    };
  }

  /** Plays a new match as the record says, and checks all that comes of it. */
  protected follow(body: records.Json): this {
    const fresh = this.toDict();
    records.objectAt(body, "record", [...Object.keys(fresh), "notes"]);
    for (const key of ["options", ...Object.keys(this.drawn())]) {
      records.confirm(body[key], fresh[key], key);
    }
    const rounds = records.listAt(body.rounds, "rounds");
    if (!rounds.length) throw new RecordError("rounds: empty, but a match starts with a round");
    for (const [index, entry] of rounds.entries()) {
      const place = `rounds[${index}]`;
      const recorded = records.objectAt(entry, place);
      const round = index ? records.at(place, () => this.nextRound()) : this.round;
      records.confirm(recorded.deal, round.body().deal, `${place}.deal`);
      round.follow(recorded, `${place}.`);
    }
    const states = records.writeStates(this.startState, this.stage.value.generator);
    records.confirm(body.generator, states, "generator");
    this.notes = records.plainNotes(body.notes, "notes");
    return this;
  }

  /** What a match adds to the state of its round. */
  protected place() {
    return { round: this.dealt.length, totals: this.totals, winners: this.winners };
  }

  /** The random outcomes of the match itself, for its record. */
  protected drawn(): records.Json {
    return {};
  }

  /** The stage with the present round's result, if it has one. */
  private standing(): Cell<c.t10_match> {
    const after = this.stage.copy();
    if (this.round.isOver) must(t10.match_advance(after, Cell.row(int32, this.round.scores)));
    return after;
  }

  private addRound(): Round {
    const { first, seed } = this.stage.value;
    this.dealt.push(this.dealRound(first, seed));
    return this.round;
  }
}
