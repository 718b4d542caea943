/** The sums that come with a call. */
import { brief } from "../base/arguments.js";
import { ExpressionError } from "../base/errors.js";
import { type Card, rank } from "../cards.js";
import { t10 } from "../core/module.js";
import type { Rules } from "../rules.js";
import { type Group, partitions } from "../solver.js";
import { check, judged } from "../sums.js";

/** The ways to win come first in the list, and no hand has nearly so many. */
const MOST_WINS = 2000;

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

/** Gives each sum to a group that it is right for. A wrong one is told of the group most like it. */
function assign(
  sums: readonly string[],
  groups: Group[],
  rules: Rules,
): string[] | ExpressionError {
  const own = new Map<Group, string>();
  for (const text of sums) {
    const shared = ({ cards }: Group) =>
      cards.filter((card) => text.includes(`${rank(card)}`)).length;
    const free = groups.filter((group) => !own.has(group)).sort((a, b) => shared(b) - shared(a));
    const verdicts = free.map((group) => attempt(() => check(text, group.cards, rules)));
    const place = verdicts.findIndex((verdict) => typeof verdict === "string");
    const [group, verdict] = [free[place], verdicts[Math.max(place, 0)]];
    if (group && typeof verdict === "string") own.set(group, verdict);
    else
      return (
        (verdict as ExpressionError) ??
        new ExpressionError({ code: "sum.cards_shared", params: {} })
      );
  }
  return groups.map((group) => own.get(group) ?? group.expression);
}

/** A sum for each group of a winning hand: the caller's where given, else the solver's. */
export function explainWin(hand: Card[], rules: Rules, sums: readonly string[]): string[] {
  let fault: ExpressionError | undefined;
  for (const { isWin, groups } of partitions(hand, rules, { limit: sums.length ? MOST_WINS : 1 })) {
    if (!isWin) break;
    const said = assign(sums, groups, rules);
    if (Array.isArray(said)) return said;
    fault ??= said;
  }
  throw fault;
}
