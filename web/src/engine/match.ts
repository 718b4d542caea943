/** A match of either game: rounds in a row, the first seat moving left, and the totals. */
import { item } from "../base/arguments.js";
import { IllegalMove, RecordError } from "../base/errors.js";
import { Cell, uint64 } from "../core/layout.js";
import { draw } from "../random.js";
import { range } from "./forms.js";
import { stringify } from "./json.js";
import * as records from "./records.js";
import type { BaseRound } from "./round.js";

type AnyRound = BaseRound<unknown, unknown, { type: string }, { players: number }>;

export abstract class BaseMatch<
  Round extends AnyRound,
  Settings extends { readonly players: number; readonly rounds: number },
> {
  /** An application's own JSON data, such as who sits where. It is saved with the record. */
  notes: records.Json = {};

  protected abstract readonly settings: Settings;
  protected generator: Cell<bigint>;
  private dealt: Round[] = [];
  private opener = 0;

  protected constructor(
    private readonly game: records.GameName,
    private readonly startState: bigint,
  ) {
    this.generator = Cell.of(uint64, startState);
  }

  protected abstract dealRound(first: number, seed: bigint): Round;

  /** All but the seed that makes a match like this one. */
  get options(): Settings {
    return this.settings;
  }

  get players(): number {
    return this.options.players;
  }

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
    const sheet = this.dealt.filter((round) => round.isOver).map((round) => round.scores);
    return range(this.players).map((seat) => sheet.reduce((sum, row) => sum + item(row, seat), 0));
  }

  get isOver(): boolean {
    return this.round.isOver && this.isLastRound();
  }

  /** The seats with the highest total; none before the end. */
  get winners(): number[] {
    const totals = this.isOver ? this.totals : [];
    return range(totals.length).filter((seat) => totals[seat] === Math.max(...totals));
  }

  /** Deals the next round and returns it. */
  nextRound(): Round {
    if (!this.round.isOver) {
      throw new IllegalMove(`round ${this.dealt.length} is still being played; finish it first`);
    }
    if (this.isOver) throw new IllegalMove("the match is over; start a new Match to play on");
    this.round.isPast = true;
    return this.addRound();
  }

  /** An independent copy, which meets the same luck. */
  copy(): this {
    const twin: this = Object.assign(Object.create(Object.getPrototypeOf(this)), this);
    twin.generator = this.generator.copy();
    twin.dealt = this.dealt.map((round) => Object.assign(round.copy(), { isPast: round.isPast }));
    twin.notes = structuredClone(this.notes);
    return twin;
  }

  /** The record as plain data. It holds every secret: show players a view instead. */
  toDict(): records.Json {
    return {
      ...records.header(this.game, "match"),
      ...records.writeNotes(this.notes),
      options: records.writeOptions(this.options),
      generator: records.writeStates(this.startState, this.generator.value),
      ...this.drawn(),
      rounds: this.dealt.map((round) => round.body()),
    };
  }

  /** `JSON.stringify` gives the record, with every secret in it. */
  toJSON(): records.Json {
    return this.toDict();
  }

  /** The record as JSON. Unlike `JSON.stringify`, it can write a bigint in the notes. */
  toText(): string {
    return stringify(this.toDict());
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
    const states = records.writeStates(this.startState, this.generator.value);
    records.confirm(body.generator, states, "generator");
    this.notes = records.plainNotes(body.notes, "notes");
    return this;
  }

  protected open(first: number): void {
    this.opener = first;
    this.addRound();
  }

  /** Asked once the current round is over. */
  protected isLastRound(): boolean {
    return this.dealt.length === this.options.rounds;
  }

  /** The random outcomes of the match itself, for its record. */
  protected drawn(): records.Json {
    return {};
  }

  private addRound(): Round {
    const first = (this.opener + this.dealt.length) % this.players;
    this.dealt.push(this.dealRound(first, draw(this.generator)));
    return this.round;
  }
}
