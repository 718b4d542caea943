/** A round of Chinese Ten. */
import { brief, flag, only } from "../base/arguments.js";
import { HandError } from "../base/errors.js";
import { type Cards, codesOf, inOrder, namesOf } from "../cards.js";
import { Cell, uint64 } from "../core/layout.js";
import { t10 } from "../core/module.js";
import { answer, must } from "../core/status.js";
import type { Bot } from "../engine/bots.js";
import { fixOptions, range, seatsIn } from "../engine/forms.js";
import * as records from "../engine/records.js";
import { BaseRound, type Referee } from "../engine/round.js";
import * as c from "../generated/abi.js";
import { type Seed, stateOf } from "../random.js";
import { bots } from "./bots.js";
import {
  maskOf,
  readEvent,
  readMove,
  readView,
  viewOf,
  writeEvent,
  writeMove,
  writeOptions,
  writeView,
} from "./forms.js";
import type { Event, Move, Scoring, Settings, State, View } from "./types.js";

export interface RoundOptions {
  first?: number;
  seed?: Seed | null;
}

interface Deal {
  hands: readonly Cards[];
  table: Cards;
  stock: Cards;
}

const REFEREE: Referee<c.t10_ct_round, Move, Event> = {
  game: "chinese-ten",
  actor: (...args) => t10.ct_round_actor(...args),
  moves: (...args) => t10.ct_round_moves(...args),
  apply: (...args) => t10.ct_round_apply(...args),
  playFor: (...args) => t10.ct_round_play_for(...args),
  readMove,
  writeMove,
  writeEvent,
};

const HELD = c.T10_CT_STOCK_SIZE;

function deckOf({ hands, table, stock }: Deal): Uint8Array {
  const pile = (name: string, cards: Cards, size: number) => {
    const codes = codesOf(cards);
    if (codes.length === size) return [...codes];
    throw new HandError(`${name} has ${codes.length} cards, but is dealt ${size}`);
  };
  const deck = [
    ...hands.flatMap((hand, seat) => pile(`seat ${seat + 1}`, hand, HELD / hands.length)),
    ...pile("the table", table, c.T10_CT_TABLE_SIZE),
    ...pile("the stock", stock, c.T10_CT_STOCK_SIZE),
  ];
  maskOf(namesOf(deck));
  return Uint8Array.from(deck);
}

function dealOf(deck: Uint8Array, players: number): Deal {
  const [size, stockStart] = [HELD / players, HELD + c.T10_CT_TABLE_SIZE];
  return {
    hands: range(players).map((seat) => inOrder(deck.subarray(seat * size, (seat + 1) * size))),
    table: namesOf(deck.subarray(HELD, stockStart)),
    stock: namesOf(deck.subarray(stockStart)),
  };
}

/** One round of Chinese Ten, from the deal to the scores. */
export class Round extends BaseRound<c.t10_ct_round, Move, Event, Settings> {
  static {
    fixOptions(Round.prototype, ["first"]);
  }

  protected readonly settings: Settings;
  protected readonly deal: Deal;
  protected readonly startState: bigint;

  constructor(players?: number, scoring?: Scoring, options?: RoundOptions);
  /** @internal */
  constructor(players: number, scoring: Scoring, options: RoundOptions, deal: Deal);
  constructor(players = 4, scoring: Scoring = "pairs", options: RoundOptions = {}, deal?: Deal) {
    super(REFEREE, new Cell(c.t10_ct_round));
    const { first = 0, seed } = only(options, "first", "seed");
    this.settings = Object.freeze({ players, scoring, first });
    const table = Cell.of(c.t10_ct_options, writeOptions(this.options));
    const [generator, events] = [Cell.of(uint64, stateOf(seed)), new Cell(c.t10_events)];
    const deck = deal ? deckOf(deal) : new Uint8Array(c.T10_FULL_DECK);
    if (!deal) must(t10.ct_shuffle(generator, deck));
    must(t10.ct_round_deal(this.core, table, deck, events));
    this.deal = dealOf(deck, players);
    this.startState = generator.value;
    this.keep(events);
  }

  /** A round with the given cards, all 52 of them. The first of `stock` is turned first. */
  static fromDeal(
    hands: readonly Cards[],
    table: Cards,
    stock: Cards,
    scoring: Scoring = "pairs",
    options: RoundOptions = {},
  ): Round {
    if (!Array.isArray(hands)) throw new TypeError(`hands are an array, not ${brief(hands)}`);
    return new Round(hands.length, scoring, { seed: 0, ...options }, { hands, table, stock });
  }

  /** Replays a record or its JSON, checking each move. RecordError gives the place of a fault. */
  static fromDict(record: unknown): Round {
    const body = records.identify(record, "chinese-ten", "round");
    const { scoring, first } = records.readOptions(body) as unknown as Settings;
    const deal = records.objectAt(body.deal, "deal", ["hands", "table", "stock"]);
    const { hands, table, stock } = deal as unknown as Deal;
    const seed = records.readState(body);
    return records
      .at("options and deal", () => Round.fromDeal(hands, table, stock, scoring, { first, seed }))
      .follow(body);
  }

  get scoring(): Scoring {
    return this.options.scoring;
  }

  /** The seat before the one that plays first. */
  get dealer(): number {
    return (this.options.first + this.players - 1) % this.players;
  }

  /** Finished, by all seats together. */
  get turns(): number {
    return this.table().turns;
  }

  get scores(): number[] {
    return this.table().scores.slice(0, this.players);
  }

  /** The seats that won or share the win; none before the end. */
  get winners(): number[] {
    return seatsIn(this.table().winners);
  }

  /** All that `seat` may know, or a spectator for null. */
  view(seat: number | null, options: { history?: boolean } = {}): View {
    const history = flag("history", only(options, "history").history ?? true) ? this.history : [];
    return readView(this.table(this.seatOrNone(seat)), history);
  }

  /** The view and the moves of `seat`, or a spectator's for null, as one message. */
  state(seat: number | null, options: { history?: boolean } = {}): State {
    const history = flag("history", only(options, "history").history ?? true) ? this.history : [];
    const viewer = this.seatOrNone(seat);
    const now = answer(c.t10_ct_state, (out) => t10.ct_round_state(this.core, viewer, out));
    const moves = now.moves.slice(0, now.move_count).map(readMove);
    return { view: readView(now.view, history), moves, round: null, totals: null, winners: null };
  }

  /** Makes the bot's move for `seat`, and returns it. */
  playFor(seat: number, bot: Bot<View, Move> | (typeof bots.NAMES)[number]): Move | null {
    const player = typeof bot === "string" ? bots.make(bot, this.history.length) : bot;
    return this.standIn(this.statedSeat(seat), player, this.view(seat));
  }

  /** Nothing is left to chance after the deal. */
  protected get generatorState(): bigint {
    return this.startState;
  }

  protected readEvent(event: c.t10_event): Event {
    return readEvent(event, this);
  }

  private table(seat: number = c.T10_NONE): c.t10_ct_view {
    return answer(c.t10_ct_view, (out) => t10.ct_round_view(this.core, seat, out));
  }
}

/** A round that the view's seat cannot tell from the real one. */
export function sampled(given: View, seed?: Seed | null): Round {
  const [seen, written, length] = writeView(given);
  const { players, scoring, first, history } = viewOf(given);
  return new Round(players, scoring, { first, seed: 0 }).resume(
    (state) => t10.ct_view_sample(seen, written, length, stateOf(seed), state),
    history,
    written,
  );
}
