/** Questions about one hand. */
import { only, within } from "./base/arguments.js";
import { HandError } from "./base/errors.js";
import { type Facts, reasoned } from "./base/messages.js";
import { byCard, type Card, type Cards, namesOf, type Suit, textOf } from "./cards.js";
import { bool, Cell, int32, uint32 } from "./core/layout.js";
import { raw, t10 } from "./core/module.js";
import { askQuickly } from "./core/quick.js";
import { answer, factsOf, must } from "./core/status.js";
import * as c from "./generated/abi.js";
import { checked, type Ruleset, type RulesLike, rulesetOf, solvedBy } from "./rules.js";
import { sumFor } from "./sums.js";
import { readTable, written } from "./table.js";

export interface Group {
  /** Null under `groups: "any"`. */
  suit: Suit | null;
  cards: Card[];
  /** The sum in ASCII, such as "8 / 4 * 5". */
  expression: string;
  /** The rank that each joker stands for in it; only in a group that has any. */
  jokers?: number[];
}

export interface Partition {
  isWin: boolean;
  penalty: number;
  groups: Group[];
  leftover: Card[];
  /** Why it does not win; null if it does. */
  reason: string | null;
  facts: Facts | null;
}

/** House rules can give millions. */
const MOST_LISTED = 50_000;

/** Whether all the cards are in groups, as a win needs them. */
export function isWin(hand: Cards, rules: RulesLike = "plus"): boolean {
  const ruleset = rulesetOf(rules);
  const quick = askQuickly(raw.t10_is_win, textOf(hand), ruleset.c);
  if (quick >= 0) return quick === 1;
  const codes = checked(hand, ruleset, c.T10_AS_HAND);
  return answer(bool, (out) => t10.is_win(codes, codes.length, ruleset.c, out));
}

/** With `anySize`, a call takes from no card to one more than a hand. Only a whole hand wins. */
type AnySize = { anySize?: boolean };

/** As `checked`, with the option in a refusal spelled as it is here. */
function toSolve(hand: Cards, ruleset: Ruleset): Uint8Array {
  try {
    return checked(hand, ruleset, c.T10_AS_SOLVED);
  } catch (error) {
    if (!(error instanceof HandError) || error.facts.code !== "hand.size_to_solve") throw error;
    throw new HandError({ ...error.facts, params: { ...error.facts.params, option: "anySize" } });
  }
}

/** The fewest cards left outside groups. */
export function penalty(hand: Cards, rules: RulesLike = "plus", options?: AnySize): number {
  const ruleset = options ? solvedBy(rules, only(options, "anySize").anySize) : rulesetOf(rules);
  const quick = askQuickly(raw.t10_penalty, textOf(hand), ruleset.c);
  if (quick >= 0) return quick;
  const codes = toSolve(hand, ruleset);
  return answer(int32, (out) => t10.penalty(codes, codes.length, ruleset.c, out));
}

type Gone = AnySize & { gone?: Cards };

function supplied(hand: Cards, rules: RulesLike, options: Gone) {
  const { anySize, ...middle } = only(options, "gone", "anySize");
  const ruleset = solvedBy(rules, anySize);
  const codes = toSolve(hand, ruleset);
  const table = readTable({ ...middle, faceDown: 0 }, codes, ruleset);
  return [codes, codes.length, ruleset.c, written(table)] as const;
}

/** The fewest swaps to a winning hand that the decks, less `gone`, can supply; null if none. */
export function distance(
  hand: Cards,
  rules: RulesLike = "plus",
  options: Gone = {},
): number | null {
  const swaps = answer(int32, (out) => t10.distance(...supplied(hand, rules, options), out));
  return swaps === c.T10_UNREACHABLE ? null : swaps;
}

/** The cards that lower the distance, each with its copies outside the hand and `gone`. */
export function outs(
  hand: Cards,
  rules: RulesLike = "plus",
  options: Gone = {},
): Record<Card, number> {
  const copies = new Uint8Array(c.T10_CODES);
  must(t10.outs(...supplied(hand, rules, options), copies, null));
  return byCard(copies);
}

type Sums = Map<string, ReturnType<typeof sumFor>>;

/** Partitions share most of their groups, so each sum is found once and kept in `sums`. */
export function partitionOf(
  found: c.t10_partition,
  ruleset: Ruleset,
  sums: Sums = new Map(),
): Partition {
  let end = 0;
  const groups = Array.from(found.group_sizes.filter(Boolean), (size): Group => {
    const codes = found.cards.slice(end, end + size);
    end += size;
    const cards = namesOf(codes);
    const suit = ruleset.rules.groups === "any" ? null : (cards[0]?.slice(-1) as Suit);
    const sum = sums.get(cards.join()) ?? sumFor(codes, ruleset);
    sums.set(cards.join(), sum);
    const group = { suit, cards, expression: sum?.expression ?? "" };
    return sum?.jokers ? { ...group, jokers: [...sum.jokers] } : group;
  });
  const fault = new Cell(c.t10_message);
  const fails = must(t10.partition_fault(Cell.of(c.t10_partition, found), ruleset.c, fault));
  return {
    isWin: found.is_win,
    penalty: found.penalty,
    groups,
    leftover: namesOf(found.cards.subarray(end, end + found.penalty)),
    ...(fails ? reasoned(factsOf(fault.value)) : { reason: null, facts: null }),
  };
}

/** The best partition: the first of `partitions`. */
export function solve(hand: Cards, rules: RulesLike = "plus", options: AnySize = {}): Partition {
  const ruleset = solvedBy(rules, only(options, "anySize").anySize);
  const codes = toSolve(hand, ruleset);
  const ask = (out: Cell<c.t10_partition>) => t10.solve(codes, codes.length, ruleset.c, out);
  return partitionOf(answer(c.t10_partition, ask), ruleset);
}

export function countPartitions(
  hand: Cards,
  rules: RulesLike = "plus",
  options: AnySize = {},
): number {
  const ruleset = solvedBy(rules, only(options, "anySize").anySize);
  const codes = toSolve(hand, ruleset);
  return answer(uint32, (out) => t10.partitions(codes, codes.length, ruleset.c, 0, null, 0, out));
}

/** Every way to split the hand, the lowest penalty first; or `limit` of them from `start` on. */
export function partitions(
  hand: Cards,
  rules: RulesLike = "plus",
  options: AnySize & { start?: number; limit?: number } = {},
): Partition[] {
  const { start = 0, limit, anySize = false } = only(options, "start", "limit", "anySize");
  const [ruleset, count] = [solvedBy(rules, anySize), countPartitions(hand, rules, { anySize })];
  const left = Math.max(count - within("start", start, 0), 0);
  const length = limit === undefined ? left : Math.min(left, within("limit", limit, 0));
  if (length > MOST_LISTED) {
    throw new HandError(
      `this hand has ${count} partitions, and at most ${MOST_LISTED} are listed at once; ` +
        "ask for fewer with limit",
    );
  }
  const codes = toSolve(hand, ruleset);
  const [list, sums] = [new Cell(c.t10_partition, length), new Map() as Sums];
  must(t10.partitions(codes, codes.length, ruleset.c, start, list, length, new Cell(uint32)));
  return list.first(length).map((found) => partitionOf(found, ruleset, sums));
}
