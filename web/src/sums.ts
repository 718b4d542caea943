/** The sum of a group, and judging a player's. */
import { brief } from "./base/arguments.js";
import { ExpressionError } from "./base/errors.js";
import { type Cards, codesOf } from "./cards.js";
import { Cell, int32, textIn, uint32 } from "./core/layout.js";
import { t10 } from "./core/module.js";
import { factsOf, type Message, must } from "./core/status.js";
import * as c from "./generated/abi.js";
import { checked, type Ruleset, type RulesLike, rulesetOf } from "./rules.js";

type Sum = Cell<c.t10_expression>;

const LONGEST_SUM = 256;

export function formatted(sum: Sum): string {
  const text = new Uint8Array(LONGEST_SUM);
  must(t10.format_expression(sum, true, text, text.length, new Cell(uint32)));
  return textIn(text);
}

/** A group's sum, and what any jokers stand for in it; null if the cards are no group. */
export function sumFor(
  codes: Uint8Array,
  ruleset: Ruleset,
): { expression: string; jokers?: number[] } | null {
  const sum = new Cell(c.t10_expression);
  if (!must(t10.explain(codes, codes.length, ruleset.c, sum))) return null;
  if (!codes.includes(c.T10_JOKER)) return { expression: formatted(sum) };
  const [ranks, count] = [new Cell(int32, c.T10_MAX_JOKERS), new Cell(uint32)];
  must(t10.joker_ranks(codes, codes.length, sum, ranks, count));
  return { expression: formatted(sum), jokers: ranks.first(count.value) };
}

export function bytesOf(text: string): Uint8Array {
  if (typeof text === "string") return new TextEncoder().encode(text);
  throw new TypeError(`a sum is text such as "7 + 3", not ${brief(text)}`);
}

/** Throws unless one of the core's judges finds all right. */
export function mustBeRight(judge: (verdict: Cell<number>, why: Message) => number): void {
  const [verdict, why] = [new Cell(int32), new Cell(c.t10_message)];
  const status = judge(verdict, why);
  if (status === c.T10_ERR_LIMIT) {
    const params = { most: c.T10_MAX_TEXT, size: c.T10_MAX_TEXT / 1024 };
    throw new ExpressionError({ code: "sum.too_long", params }, true);
  }
  must(status);
  if (verdict.value === c.T10_RIGHT) return;
  throw new ExpressionError(factsOf(why.value), verdict.value === c.T10_UNREADABLE);
}

/** Puts `text` before a judge. It returns a right sum, and throws for any other. */
export function judged(
  text: string,
  judge: (text: Uint8Array, verdict: Cell<number>, sum: Sum, why: Message) => number,
): string {
  const sum = new Cell(c.t10_expression);
  mustBeRight((verdict, why) => judge(bytesOf(text), verdict, sum, why));
  return formatted(sum);
}

/** A sum for each group: the caller's where given, else the solver's. None if the hand cannot win. */
export function sumsOfCall(hand: Cards, rules: RulesLike, texts: readonly string[]): string[] {
  if (!Array.isArray(texts)) throw new TypeError(`sums are an array of text, not ${brief(texts)}`);
  const own = texts.map(bytesOf).map((text) => ({ text, length: text.length, suit: c.T10_NONE }));
  const [codes, said] = [codesOf(hand), Cell.row(c.t10_said, own)];
  const [sums, count] = [new Cell(c.t10_expression, c.T10_MAX_HAND), new Cell(uint32)];
  const given = [codes, codes.length, rulesetOf(rules).c, said, said.length] as const;
  mustBeRight((verdict, why) => t10.check_call(...given, verdict, sums, count, why));
  return sums.first(count.value).map((sum) => formatted(Cell.of(c.t10_expression, sum)));
}

/** The easiest sum by which the cards make the target, in ASCII; null if they are no group. */
export function explain(cards: Cards, rules: RulesLike = "plus"): string | null {
  const ruleset = rulesetOf(rules);
  return sumFor(checked(cards, ruleset, c.T10_AS_GROUP), ruleset)?.expression ?? null;
}

/** A player's sum or steps as one sum in ASCII, if the cards make the target by it. ExpressionError says why not. */
export function check(text: string, cards: Cards, rules: RulesLike = "plus"): string {
  const ruleset = rulesetOf(rules);
  const codes = checked(cards, ruleset, c.T10_AS_GROUP);
  return judged(text, (sum, ...verdict) =>
    t10.check_sum(sum, sum.length, codes, codes.length, ruleset.c, ...verdict),
  );
}
