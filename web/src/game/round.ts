/** A round of Total 10. */
import { brief, flag, item, only } from "../base/arguments.js";
import { HandError } from "../base/errors.js";
import { type Card, type Cards, codeOrNone, codesOf, namesOf, unpacked } from "../cards.js";
import { Cell } from "../core/layout.js";
import { t10 } from "../core/module.js";
import { answer, explained, must } from "../core/status.js";
import type { Bot } from "../engine/bots.js";
import { fixOptions, frozen, moveOf, range, seatsIn } from "../engine/forms.js";
import * as records from "../engine/records.js";
import { BaseRound, type Referee } from "../engine/round.js";
import * as c from "../generated/abi.js";
import { type Seed, stateOf } from "../random.js";
import { checked, type Rules, type Ruleset, type RulesLike, rulesetOf } from "../rules.js";
import { solve } from "../solver.js";
import { sumsOfCall } from "../sums.js";
import { bots } from "./bots.js";
import {
  readEvent,
  readMove,
  readTiedMove,
  readView,
  secretOf,
  viewOf,
  writeEvent,
  writeMove,
  writeView,
} from "./forms.js";
import {
  ROUND,
  type RoundOptions,
  type RoundSettings,
  settleRound,
  writeOptions,
} from "./options.js";
import type { Event, Move, Phase, Result, State, View } from "./types.js";

interface Deal {
  hands: readonly Cards[];
  middle: Cards;
}

const REFEREE: Referee<c.t10_round, Move, Event> = {
  game: "total10",
  actor: (...args) => t10.round_actor(...args),
  moves: (...args) => t10.round_moves(...args),
  apply: (...args) => t10.round_apply(...args),
  playFor: (...args) => t10.round_play_for(...args),
  readMove,
  writeMove,
  writeEvent,
  secretOf,
};

function secretsOf(deal: Deal, ruleset: Ruleset, generator: bigint): Cell<c.t10_secrets> {
  const hands = deal.hands.map((hand) => checked(hand, ruleset, c.T10_AS_HAND));
  const middle = codesOf(deal.middle);
  if (middle.length !== c.T10_MIDDLE_SIZE) {
    throw new HandError(`the middle has ${c.T10_MIDDLE_SIZE} cards, not ${middle.length}`);
  }
  checked(
    Uint8Array.from([...hands, middle].flatMap((pile) => [...pile])),
    ruleset,
    c.T10_AS_ALL_SEEN,
  );
  const held = hands.map((cards) => ({ count: cards.length, cards }));
  return Cell.of(c.t10_secrets, { hands: held, middle, generator });
}

/** One round of Total 10, from the deal to the scores. */
export class Round extends BaseRound<c.t10_round, Move, Event, RoundSettings> {
  static {
    fixOptions(Round.prototype, ROUND);
  }

  protected readonly settings: RoundSettings;
  protected readonly deal: Deal;
  protected readonly startState: bigint;

  constructor(players?: number, rules?: RulesLike, options?: RoundOptions);
  /** @internal */
  constructor(players: number, rules: RulesLike, options: RoundOptions, deal: Deal);
  constructor(players = 3, rules: RulesLike = "plus", options: RoundOptions = {}, deal?: Deal) {
    super(REFEREE, new Cell(c.t10_round));
    this.settings = frozen(settleRound(players, rules, only(options, ...ROUND)));
    const [ruleset, seed] = [rulesetOf(this.rules), stateOf(options.seed)];
    const table = Cell.of(c.t10_round_options, writeOptions(this.options));
    const events = new Cell(c.t10_events);
    must(
      deal
        ? t10.round_from_deal(this.core, ruleset.c, table, secretsOf(deal, ruleset, seed), events)
        : t10.round_deal(this.core, ruleset.c, table, seed, events),
    );
    const { hands, middle, generator } = this.secrets;
    this.deal = { hands: hands.slice(0, players).map(unpacked), middle: namesOf(middle) };
    this.startState = generator;
    this.keep(events);
  }

  /** A round with the given hands, and `middle` face down in slot order. */
  static fromDeal(
    hands: readonly Cards[],
    middle: Cards,
    rules: RulesLike = "plus",
    options: RoundOptions = {},
  ): Round {
    if (!Array.isArray(hands)) throw new TypeError(`hands are an array, not ${brief(hands)}`);
    return new Round(hands.length, rules, options, { hands, middle });
  }

  /** Replays a record or its JSON, checking each move. RecordError gives the place of a fault. */
  static fromDict(record: unknown): Round {
    const body = records.identify(record, "total10", "round");
    const { players, rules, ...options } = records.readOptions(body);
    const { hands, middle } = records.objectAt(body.deal, "deal", [
      "hands",
      "middle",
    ]) as unknown as Deal;
    const seed = records.readState(body);
    return records
      .at("options and deal", () =>
        Round.fromDeal(hands, middle, rules as Rules, { ...options, seed }),
      )
      .follow(body);
  }

  get rules(): Rules {
    return this.options.rules;
  }

  get phase(): Phase {
    return this.view(null, { history: false }).phase;
  }

  /** Finished, by all seats together. */
  get turns(): number {
    return this.table().turns;
  }

  get scores(): number[] {
    return this.table().scores.slice(0, this.players);
  }

  get winners(): number[] {
    return [this.table().winner].filter((seat) => seat !== c.T10_NONE);
  }

  /** The seats that may still snatch the offered card. */
  get snatchers(): number[] {
    return seatsIn(this.table().snatchers);
  }

  /** Null until the round is over. */
  get result(): Result | null {
    const [ended, before] = this.history.reverse();
    if (ended?.type !== "ended") return null;
    const hands = range(this.players).map((seat) => unpacked(this.table(seat).hand));
    return {
      reason: ended.reason,
      winner: ended.winner,
      scores: this.scores,
      hands,
      sums: before?.type === "called" ? [...before.sums] : [],
      partitions: hands.map((hand) => solve(hand, this.rules)),
    };
  }

  /** All that `seat` may know, or a spectator for null. */
  view(seat: number | null, options: { history?: boolean } = {}): View {
    const history = flag("history", only(options, "history").history ?? true) ? this.history : [];
    return readView(this.table(this.seatOrNone(seat)), this.options, history);
  }

  /** The view and the moves of `seat`, or a spectator's for null, as one message. */
  state(seat: number | null, options: { history?: boolean } = {}): State {
    const history = flag("history", only(options, "history").history ?? true) ? this.history : [];
    const viewer = this.seatOrNone(seat);
    const now = answer(c.t10_state, (out) => t10.round_state(this.core, viewer, out));
    const moves = now.moves.slice(0, now.move_count).map(readTiedMove);
    return {
      view: readView(now.view, this.options, history),
      moves,
      round: null,
      totals: null,
      winners: null,
    };
  }

  /**
   * Makes the bot's move for `seat`, and its call if the hand then wins. It returns the move; or
   * null for a hand that wins already, which is called at once.
   */
  playFor(seat: number, bot: Bot<View, Move> | (typeof bots.NAMES)[number]): Move | null {
    const player = typeof bot === "string" ? bots.make(bot, this.history.length) : bot;
    return this.standIn(this.statedSeat(seat), player, this.view(seat));
  }

  /**
   * Gives the offered card to `seat`, who touched it first; with `card`, only if it is still that.
   */
  snatch(seat: number, card: Card | null = null): void {
    this.play(this.statedSeat(seat), moveOf(c.T10_SNATCH, { card: codeOrNone(card) }));
  }

  /**
   * `seat` calls "Total 10!". True ends the round; false costs them 10 points. `sums` are the
   * caller's own. One that cannot be read, or is wrong for a winning hand, throws and costs
   * nothing.
   */
  call(seat: number, sums: readonly string[] = []): boolean {
    const [caller, call] = [this.statedSeat(seat), moveOf(c.T10_CALL)];
    explained((why) => t10.round_check(this.core, caller, Cell.of(c.t10_move, call), why));
    const [hand, place] = [unpacked(this.table(caller).hand), this.history.length];
    const said = sumsOfCall(hand, this.rules, sums);
    this.play(caller, call);
    if (said.length) this.reword(place, { type: "called", seat, hand, sums: said });
    return said.length > 0;
  }

  protected get generatorState(): bigint {
    return this.secrets.generator;
  }

  protected readEvent(event: c.t10_event): Event {
    return readEvent(event, this.options, () => this.table());
  }

  protected override adopt(place: number, recorded: Event): void {
    if (recorded.type !== "called") return;
    const called = item(this.history, place);
    if (called.type !== "called") return;
    if (sumsOfCall(called.hand, this.rules, recorded.sums).length === recorded.sums.length) {
      this.reword(place, { ...called, sums: [...recorded.sums] });
    }
  }

  private get secrets(): c.t10_secrets {
    return answer(c.t10_secrets, (out) => t10.round_secrets(this.core, out));
  }

  private table(seat: number = c.T10_NONE): c.t10_view {
    return answer(c.t10_view, (out) => t10.round_view(this.core, seat, out));
  }
}

/** A round that the view's seat cannot tell from the real one. */
export function sampled(given: View, seed?: Seed | null): Round {
  const [seen, written, length] = writeView(given);
  const { players, rules, snatching, freshCards, maxTurns, first, history } = viewOf(given);
  const options = { snatching, freshCards, maxTurns, first, seed: 0 };
  return new Round(players, rules, options).resume(
    (state) => t10.view_sample(seen, written, length, stateOf(seed), state),
    history,
    written,
  );
}
