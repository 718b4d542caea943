/** The sums that come with a call. */
import { brief } from "../base/arguments.js";
import { ExpressionError } from "../base/errors.js";
import { type Card, rank } from "../cards.js";
import { t10 } from "../core/module.js";
import { range } from "../engine/forms.js";
import type { Rules } from "../rules.js";
import { type Group, partitions } from "../solver.js";
import { check, judged } from "../sums.js";

const PAGE = 2000;

/** Text that is no sum at all is a slip of the hand, even from a player who cannot win. */
export function refuseTypos(sums: readonly string[]): void {
  if (!Array.isArray(sums)) throw new TypeError(`sums are an array of text, not ${brief(sums)}`);
  for (const text of sums) {
    const verdict = attempt(() =>
      judged(text, (sum, ...rest) => t10.read_sum(sum, sum.length, ...rest)),
    );
    if (verdict instanceof ExpressionError && verdict.unreadable) throw verdict;
  }
}

function attempt(judge: () => string): string | ExpressionError {
  try {
    return judge();
  } catch (error) {
    if (error instanceof ExpressionError) return error;
    throw error;
  }
}

type Judge = (text: string, cards: Card[]) => string | ExpressionError;

/** The same groups turn up in many ways to win, so each verdict is kept. */
function judgeFor(rules: Rules): Judge {
  const known = new Map<string, string | ExpressionError>();
  return (text, cards) => {
    const key = `${cards} ${text}`;
    const verdict = known.get(key) ?? attempt(() => check(text, cards, rules));
    known.set(key, verdict);
    return verdict;
  };
}

/** Gives each sum to a group that it is right for. A wrong one is told of the group most like it. */
function assign(
  [text, ...later]: readonly string[],
  free: Group[],
  judge: Judge,
): Map<Group, string> | ExpressionError {
  if (text === undefined) return new Map();
  const shared = ({ cards }: Group) =>
    cards.filter((card) => text.includes(`${rank(card)}`)).length;
  let [ownFault, laterFault]: (ExpressionError | undefined)[] = [];
  for (const group of [...free].sort((a, b) => shared(b) - shared(a))) {
    const verdict = judge(text, group.cards);
    if (typeof verdict !== "string") {
      ownFault ??= verdict;
      continue;
    }
    const others = free.filter((other) => other !== group);
    const rest = assign(later, others, judge);
    if (rest instanceof Map) return rest.set(group, verdict);
    laterFault ??= rest;
  }
  return laterFault ?? ownFault ?? new ExpressionError({ code: "sum.cards_shared", params: {} });
}

function fitsSomeCards(text: string, hand: Card[], judge: Judge): boolean {
  const cardsIn = (set: number) => hand.filter((_, place) => (set >> place) & 1);
  return range(2 ** hand.length).some(
    (set) => set > 0 && typeof judge(text, cardsIn(set)) === "string",
  );
}

/** A sum for each group of a winning hand: the caller's where given, else the solver's. */
export function explainWin(hand: Card[], rules: Rules, sums: readonly string[]): string[] {
  const [judge, limit] = [judgeFor(rules), sums.length ? PAGE : 1];
  let fault: ExpressionError | undefined;
  // The ways to win come first in the list, and the last partition never wins.
  for (let start = 0; ; start += limit) {
    for (const { isWin, groups } of partitions(hand, rules, { start, limit })) {
      if (!isWin) throw fault;
      const own = assign(sums, groups, judge);
      if (own instanceof Map) return groups.map((group) => own.get(group) ?? group.expression);
      fault ??= own;
    }
    // There may be very many more, so a sum that is simply wrong is not tried on them.
    if (!start && !sums.every((text) => fitsSomeCards(text, hand, judge))) throw fault;
  }
}
