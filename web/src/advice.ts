/** Which card to take, lay or snatch, and the exact chance of winning soon. */
import { flag, only, within } from "./base/arguments.js";
import { type Facts, type Reasoned, say } from "./base/messages.js";
import {
  byCard,
  type Card,
  type Cards,
  codeOf,
  inOrder,
  nameOf,
  nameOrNull,
  namesOf,
} from "./cards.js";
import { Cell } from "./core/layout.js";
import { t10 } from "./core/module.js";
import { answer, factsOf, listed } from "./core/status.js";
import * as c from "./generated/abi.js";
import { checked, type Ruleset, type RulesLike, seated } from "./rules.js";
import { type Middle, readTable, type Table, written } from "./table.js";

/** What to expect from the round after a move: by the network, at a table of experts. */
export interface Forecast {
  /** The chance to win it, 0 to 1. */
  win: number;
  points: number;
  /** Half the 95% interval of `points`, for a roll-out; null from the network. */
  margin: number | null;
}

export const readForecast = ({ win, points, margin }: c.t10_forecast): Forecast => ({
  win,
  points,
  margin: margin || null,
});

export interface Chance {
  chance: number;
  numerator: number;
  denominator: number;
}

export interface Swap extends Reasoned {
  /** A face-up card; null for a face-down one, and where only the discard is left to make. */
  take: Card | null;
  /** For a face-down take, the held card that `target` can best spare. */
  discard: Card;
  /** After the swap; for a face-down take, now. Null if no win can be reached. */
  distance: number | null;
  /** The cards that would then lower the distance, with their copies left. */
  outs: Record<Card, number>;
  /** The plan: of the winning hands then nearest, the likeliest to come; null if there is none. */
  target: Card[] | null;
  /** The exact chance of winning within 0 to 3 turns, of which this swap is the first. */
  chance(turns: number): Chance;
  /** What the options are in order of. With `turns`, the exact chance. */
  score: number;
  /** Null under house rules, unless it is of a roll-out. */
  forecast: Forecast | null;
  /** The chance that another seat takes `discard` before this seat's next turn. */
  risk: number;
}

export interface Advice<Option = Swap> {
  /** The cards that were asked about, where no view has them. */
  hand?: Card[];
  /** Null if there is nothing to decide, as for a hand that wins. */
  best: Option | null;
  /** Best first. */
  readonly options: Option[];
}

export interface AdviceOptions extends Middle {
  players?: number | null;
  snatching?: boolean;
  freshCards?: boolean;
}

const FOR_SNATCHES = ["faceUp", "faceDown", "gone", "players", "freshCards"] as const;
const OPTIONS = [...FOR_SNATCHES, "snatching"] as const;

interface Position {
  hand: Uint8Array;
  ruleset: Ruleset;
  table: Table;
}

function positionOf(
  cards: Cards,
  purpose: number,
  rules: RulesLike,
  options: AdviceOptions,
  offered: number[] = [],
): Position {
  const { players = null, snatching = true, freshCards = false } = options;
  const ruleset = seated(rules, players);
  const hand = checked(cards, ruleset, purpose);
  const table = readTable(options, [...hand, ...offered], ruleset);
  const play = {
    players: players ?? 0,
    no_snatching: !flag("snatching", snatching),
    fresh_cards: flag("freshCards", freshCards),
  };
  return { hand, ruleset, table: { ...table, play } };
}

export function adviceOf<Found, Option>(
  ranked: Found[],
  describe: (found: Found) => Option,
): Advice<Option> {
  let options: Option[] | undefined;
  return {
    best: ranked[0] === undefined ? null : describe(ranked[0]),
    get options() {
      options ??= ranked.map(describe);
      return options;
    },
  };
}

type Asked = readonly [Uint8Array, number, Cell<c.t10_rules>, Cell<c.t10_table>];

function asked({ hand, ruleset, table }: Position): Asked {
  return [hand, hand.length, ruleset.c, written(table)];
}

function exactly(
  call: (turns: number, out: Cell<c.t10_fraction>) => number,
  turns: number,
): Chance {
  within("turns", turns, 0, c.T10_MAX_TURNS);
  const exact = answer(c.t10_fraction, (out) => call(turns, out));
  const [numerator, denominator] = [Number(exact.numerator), Number(exact.denominator)];
  return { chance: numerator / denominator, numerator, denominator };
}

function rank(
  position: Position,
  call: (table: Cell<c.t10_table>, ...list: [Cell<c.t10_swap>, number, Cell<number>]) => number,
  turns = 0,
): Advice {
  const table = written(position.table);
  const ranked = listed(c.t10_swap, c.T10_MAX_SWAPS, (...list) => call(table, ...list));
  const advice = adviceOf(ranked, (option) => swapOf(position, option, turns));
  return Object.assign(advice, { hand: inOrder(position.hand) });
}

export function swapOf(position: Position, option: c.t10_swap, turns = 0): Swap {
  const swap = () => Cell.of(c.t10_swap, option);
  let found: c.t10_plan | undefined;
  const plan = () => {
    found ??= answer(c.t10_plan, (out) => t10.plan_swap(...asked(position), swap(), out));
    return found;
  };
  const fields: Omit<Swap, "chance"> = {
    take: nameOrNull(option.take),
    discard: nameOf(option.discard),
    distance: option.distance === c.T10_UNREACHABLE ? null : option.distance,
    score: option.score,
    forecast: option.has_forecast ? readForecast(option.forecast) : null,
    risk: option.risk,
    // Most options are never read this far. A copy, as for JSON or a worker, has their values.
    get outs() {
      return byCard(plan().outs);
    },
    get target() {
      const { cards, count } = plan().target;
      return count ? namesOf(cards.subarray(0, count)) : null;
    },
    get facts() {
      const facts = factsOf(plan().reason);
      if (turns && (option.take < 0 || option.distance !== 0)) {
        const chance = { code: "advice.chance", params: { turns, chance: option.score } };
        (facts.params.parts as Facts[]).push(chance);
      }
      return facts;
    },
    get reason() {
      return say(this.facts);
    },
  };
  const chance: Swap["chance"] = (horizon) =>
    exactly((count, out) => t10.swap_chance(...asked(position), swap(), count, null, out), horizon);
  // Not enumerable, so that a swap can still be copied.
  return Object.defineProperty(fields, "chance", { value: chance }) as Swap;
}

/** Ranks the swaps of a turn by the points to expect; with `turns`, by the exact `winChance`. */
export function suggest(
  cards: Cards,
  rules: RulesLike = "plus",
  options: AdviceOptions & { turns?: number | null } = {},
): Advice {
  const position = positionOf(cards, c.T10_AS_HAND, rules, only(options, ...OPTIONS, "turns"));
  const { hand, ruleset } = position;
  const turns = options.turns == null ? 0 : within("turns", options.turns, 1, c.T10_MAX_TURNS);
  return rank(
    position,
    (table, ...list) => t10.suggest(hand, hand.length, ruleset.c, table, turns, null, ...list),
    turns,
  );
}

/** Ranks the discards of a hand with the card just taken, which is not among `faceUp`. */
export function rankDiscards(
  cards: Cards,
  rules: RulesLike = "plus",
  options: AdviceOptions = {},
): Advice {
  const position = positionOf(cards, c.T10_AS_HAND_AND_TAKEN, rules, only(options, ...OPTIONS));
  const { hand, ruleset } = position;
  return rank(position, (table, ...list) =>
    t10.rank_discards(hand, hand.length, ruleset.c, table, ...list),
  );
}

/** The best of `rankDiscards`. */
export function bestDiscard(...args: Parameters<typeof rankDiscards>): Card {
  return (rankDiscards(...args).best as Swap).discard;
}

/** Ranks the swaps for a card just laid, which is not among `faceUp`. To lay it back is to pass. */
export function rankSnatches(
  cards: Cards,
  card: Card,
  rules: RulesLike = "plus",
  options: Omit<AdviceOptions, "snatching"> = {},
): Advice {
  const [offered, given] = [codeOf(card), only(options, ...FOR_SNATCHES)];
  const position = positionOf(cards, c.T10_AS_HAND, rules, given, [offered]);
  const { hand, ruleset } = position;
  return rank(position, (table, ...list) =>
    t10.rank_snatches(hand, hand.length, offered, ruleset.c, table, ...list),
  );
}

/** The best of `rankSnatches`; null to let the card lie. */
export function suggestSnatch(...args: Parameters<typeof rankSnatches>): Swap | null {
  const { best } = rankSnatches(...args);
  return best && best.take !== best.discard ? best : null;
}

/** The exact chance of a winning hand within 0 to 3 turns, if nobody else touches the middle. */
export function winChance(
  cards: Cards,
  rules: RulesLike,
  options: Middle & { turns: number },
): Chance {
  if (!options) throw new TypeError('give the turns, as in (hand, "plus", { turns: 1 })');
  only(options, "faceUp", "faceDown", "gone", "turns");
  const position = positionOf(cards, c.T10_AS_HAND, rules, options);
  return exactly(
    (turns, out) => t10.win_chance(...asked(position), turns, null, out),
    options.turns,
  );
}
