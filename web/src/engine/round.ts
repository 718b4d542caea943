/**
 * What a round of either game does around the core's referee: its events, its record, replaying.
 */
import { brief, item, only, within } from "../base/arguments.js";
import { IllegalMove, RecordError, Total10Error } from "../base/errors.js";
import { Cell, type Given } from "../core/layout.js";
import { t10 } from "../core/module.js";
import { explained, listed, type Message, must } from "../core/status.js";
import * as c from "../generated/abi.js";
import type { Bot } from "./bots.js";
import { frozen, orNull } from "./forms.js";
import * as records from "./records.js";

export interface Seated {
  /** By default, the actor. */
  seat?: number | null;
}

/** One message with all that a seat's screen needs, and nothing that it may not know. */
export interface SeatState<View, Move> {
  view: View;
  /** What the seat may do now. A snatch and a pass name the card on offer. */
  moves: Move[];
  /** In a match, the number of the round, from 1. */
  round: number | null;
  /** In a match, the points of the finished rounds. */
  totals: number[] | null;
  /** In a match, the seats that won it; none before its end. */
  winners: number[] | null;
}

/** One move or call of a replayed round. */
export interface Step<Round, Move, Event> {
  /** A copy of the round just before it. */
  before: Round;
  seat: number;
  /** Null for a call. */
  move: Move | null;
  /** What followed from it, as `seat` saw it. */
  events: Event[];
}

/** A game's calls in the core, and its conversions. */
export interface Referee<State, Move, Event> {
  game: records.GameName;
  actor(state: Cell<State>): number;
  moves(
    state: Cell<State>,
    seat: number,
    ...list: [Cell<c.t10_move>, number, Cell<number>]
  ): number;
  apply(
    state: Cell<State>,
    seat: number,
    move: Cell<c.t10_move>,
    events: Cell<c.t10_events>,
    why: Message,
  ): number;
  playFor(
    state: Cell<State>,
    seat: number,
    move: Cell<c.t10_move> | null,
    events: Cell<c.t10_events>,
    why: Message,
  ): number;
  readMove(move: c.t10_move): Move;
  writeMove(move: Move): c.t10_move;
  writeEvent(event: Event): Given<c.t10_event>;
  /** What a record adds to the public event. */
  secretOf?(event: c.t10_event): object;
}

export abstract class BaseRound<
  State,
  Move,
  Event extends { type: string },
  Settings extends { readonly players: number },
> extends records.Recorded<Settings> {
  protected abstract readonly deal: object;
  protected abstract readonly startState: bigint;
  /** With every secret. */
  private log: c.t10_event[] = [];
  private told: Event[] = [];
  /** Where the round stood after the deal. */
  private opening?: { state: Cell<State>; length: number };
  private isSampled = false;
  /**
   * Its match has dealt the next round, which stands on this one's result.
   * @internal
   */
  isPast = false;

  protected constructor(
    private readonly referee: Referee<State, Move, Event>,
    protected core: Cell<State>,
  ) {
    super();
  }

  abstract get scores(): number[];
  abstract get winners(): number[];
  protected abstract get generatorState(): bigint;
  protected abstract readEvent(event: c.t10_event): Event;

  /** The seat to act; null when the round is over. */
  get actor(): number | null {
    return orNull(this.referee.actor(this.core));
  }

  get isOver(): boolean {
    return this.actor === null;
  }

  /** The seat that won alone, or null. */
  get winner(): number | null {
    return this.winners.length === 1 ? item(this.winners, 0) : null;
  }

  /** The events so far, as everyone at the table saw them. */
  get history(): Event[] {
    return [...this.told];
  }

  /** The history from place `start` on, with what only `seat` saw filled in. */
  events(seat: number | null, options: { start?: number } = {}): Event[] {
    const start = within("start", only(options, "start").start ?? 0, 0);
    const viewer = this.seatOrNone(seat);
    return this.seenBy(viewer, this.log.slice(start)).map((event, place) =>
      event.kind === c.T10_TOOK ? this.readEvent(event) : item(this.told, start + place),
    );
  }

  /** What the actor may do, or `seat` if it is given; nothing when the round is over. */
  legalMoves(options: Seated = {}): Move[] {
    const seat = this.seatOrNone(only(options, "seat").seat);
    return listed(c.t10_move, c.T10_MAX_MOVES, (...list) =>
      this.referee.moves(this.core, seat, ...list),
    ).map(this.referee.readMove);
  }

  /** Makes the actor's move, or that of `seat`. IllegalMove leaves the round as it was. */
  apply(move: Move, options: Seated = {}): void {
    this.play(this.seatOrNone(only(options, "seat").seat), this.referee.writeMove(move));
  }

  override copy(): this {
    const twin = super.copy();
    [twin.core, twin.log, twin.told] = [this.core.copy(), [...this.log], [...this.told]];
    twin.isPast = false;
    return twin;
  }

  /** Goes through the round again from the deal, a move or a call at a time. */
  *replay(): Generator<Step<this, Move, Event>> {
    const [round, log] = [this.copy(), [...this.log]];
    round.rewind(0);
    while (round.log.length < log.length) {
      const [before, start] = [round.copy(), round.log.length];
      const event = item(log, start);
      const [seat, move] = [event.seat, round.redo(event)];
      yield { before, seat, move, events: round.events(seat, { start }) };
    }
  }

  /**
   * Takes back every move from `place` in the history on. In a match, only of its present round.
   */
  rewind(place: number): void {
    const [{ log, told }, end] = [this, Math.min(within("place", place, 0), this.log.length)];
    if (!this.opening || end === log.length) return;
    if (this.isPast) {
      throw new IllegalMove("the match has gone on from this round; rewind a copy() of it");
    }
    this.core = this.opening.state.copy();
    this.log = log.slice(0, this.opening.length);
    this.told = [];
    while (this.log.length < end) this.redo(item(log, this.log.length));
    this.told = told.slice(0, this.log.length); // With a caller's own sums.
  }

  toDict(): records.Json {
    return { ...records.header(this.referee.game, "round"), ...this.body() };
  }

  /** @internal */
  body(): records.Json {
    if (this.isSampled) {
      throw new RecordError(
        "a sampled round has no deal, and so no record; keep the view and the seed, and sample it again",
      );
    }
    return {
      ...records.writeNotes(this.notes),
      options: records.writeOptions(this.options),
      deal: structuredClone(this.deal),
      generator: records.writeStates(this.startState, this.generatorState),
      events: structuredClone(this.told.map((_, place) => this.entry(place))),
    };
  }

  /**
   * Plays a freshly dealt round as the record says, and checks all that comes of it.
   * @internal
   */
  follow(body: records.Json, prefix = ""): this {
    records.objectAt(body, prefix.slice(0, -1) || "record", [
      ...(prefix ? [] : records.HEADER),
      ...["notes", "options", "deal", "generator", "events"],
    ]);
    records.confirm(body.options, records.writeOptions(this.options), `${prefix}options`);
    const entries = records.listAt(body.events, `${prefix}events`);
    for (const [index, entry] of entries.entries()) {
      const place = `${prefix}events[${index}]`;
      const { offers, middle, ...told } = records.inCamelCase(records.objectAt(entry, place));
      const event = told as Event;
      records.at(place, () => {
        if (index === this.told.length) this.redo(this.referee.writeEvent(event));
        this.adopt(index, event);
      });
      records.confirm(entry, this.entry(index), place);
    }
    if (entries.length < this.told.length) {
      throw new RecordError(`${prefix}events[${entries.length}]: missing`);
    }
    const states = records.writeStates(this.startState, this.generatorState);
    records.confirm(body.generator, states, `${prefix}generator`);
    this.notes = records.plainNotes(body.notes, `${prefix}notes`);
    return this;
  }

  /**
   * Puts a sampled state in the place of the deal. It goes on from these public events.
   * @internal
   */
  resume(
    sample: (state: Cell<State>) => number,
    history: readonly Event[],
    written: Cell<c.t10_event>,
  ): this {
    const status = sample(this.core);
    if (status === c.T10_ERR_MOVE) throw new IllegalMove({ code: "move.over", params: {} });
    must(status);
    this.log = written.first(history.length);
    this.told = history.map((event) => frozen(structuredClone(event)));
    this.opening = { state: this.core.copy(), length: history.length };
    this.isSampled = true;
    return this;
  }

  /** Takes over from a recorded event whatever a later release might word otherwise. */
  protected adopt(_place: number, _recorded: Event): void {}

  protected reword(place: number, event: Event): void {
    this.told[place] = frozen(event);
  }

  protected seatOrNone(seat: unknown): number {
    return seat == null ? c.T10_NONE : this.statedSeat(seat);
  }

  protected statedSeat(seat: unknown): number {
    return within("seat", seat, 0, this.players - 1, Total10Error);
  }

  /** Asks `bot` if the seat has a move. Null if a call was all that was made. */
  protected standIn<View>(seat: number, bot: Bot<View, Move>, view: View): Move | null {
    if (typeof bot !== "function") {
      throw new TypeError(`a bot is a name or a function, not ${brief(bot)}`);
    }
    const [moves, events] = [this.legalMoves({ seat }), new Cell(c.t10_events)];
    const move = moves.length ? bot(view, moves) : null;
    const made = moves.length ? Cell.of(c.t10_move, this.referee.writeMove(move as Move)) : null;
    explained((why) => this.referee.playFor(this.core, seat, made, events, why));
    this.keep(events);
    return events.value.events[0]?.kind === c.T10_CALLED ? null : move;
  }

  protected play(seat: number, move: c.t10_move): void {
    const [made, events] = [Cell.of(c.t10_move, move), new Cell(c.t10_events)];
    explained((why) => this.referee.apply(this.core, seat, made, events, why));
    this.keep(events);
  }

  protected keep(news: Cell<c.t10_events>): void {
    const { count, events } = news.value;
    const fresh = events.slice(0, count);
    this.log.push(...fresh);
    this.told.push(...this.seenBy(c.T10_NONE, fresh).map((event) => frozen(this.readEvent(event))));
    this.opening ??= { state: this.core.copy(), length: count };
  }

  /** Makes the move that `event` tells of, or the call, for which it returns null. */
  private redo(event: Given<c.t10_event>): Move | null {
    const move = new Cell(c.t10_move);
    if (!must(t10.event_move(Cell.of(c.t10_event, event), move))) {
      throw new IllegalMove("nothing that was played leads to this event");
    }
    this.play(this.statedSeat(event.seat), move.value);
    return move.value.kind === c.T10_CALL ? null : this.referee.readMove(move.value);
  }

  private seenBy(seat: number, events: c.t10_event[]): c.t10_event[] {
    const seen = Cell.row(c.t10_event, events);
    t10.hide_secrets(seen, seen.length, seat);
    return seen.first(seen.length);
  }

  private entry(place: number): records.Json {
    return records.inSnakeCase({
      ...item(this.told, place),
      ...this.referee.secretOf?.(item(this.log, place)),
    });
  }
}
