/** Exact counts over every deal. */
import { RulesError } from "./base/errors.js";
import type { Cards } from "./cards.js";
import { t10 } from "./core/module.js";
import { answer } from "./core/status.js";
import * as c from "./generated/abi.js";
import { type Rules, type RulesLike, rulesetOf } from "./rules.js";
import { distance } from "./solver.js";

/** How the cards of a hand fall. A deal tells the copies of a card apart; a hand does not. */
export interface Odds {
  /** With their decks stated. */
  rules: Rules;
  deals: number;
  wins: number;
  winningHands: number;
  /** Of being dealt a win. */
  chance: number;
  /** The deals with each penalty that occurs, and with each distance. */
  penalty: Record<number, number>;
  distance: Record<number, number>;
  /** The share of deals that are further from a win than `hand`; those as near count half. */
  rate(hand: Cards): number;
}

const spread = (deals: bigint[]) =>
  Object.fromEntries(deals.flatMap((count, value) => (count ? [[value, Number(count)]] : [])));

/**
 * Counts every deal, from two decks unless the rules state or need others. Rules that would take
 * more than some seconds get a RulesError at once.
 */
export function odds(given: RulesLike = "plus"): Odds {
  const ruleset = rulesetOf(given);
  const found = answer(c.t10_odds, (out) => {
    const status = t10.count_odds(ruleset.c, out);
    if (status !== c.T10_ERR_LIMIT) return status;
    throw new RulesError({ code: "rules.too_many_deals", params: {} });
  });
  const sum = (counts: bigint[]) => Number(counts.reduce((all, count) => all + count, 0n));
  const [deals, byDistance] = [sum(found.deals_by_penalty), found.deals_by_distance];
  const { rules } = rulesetOf({ ...ruleset.rules, decks: found.decks || null });
  const counts: Omit<Odds, "rate"> = {
    rules,
    deals,
    wins: Number(found.winning_deals),
    winningHands: Number(found.winning_hands),
    chance: Number(found.winning_deals) / deals,
    penalty: spread(found.deals_by_penalty),
    distance: spread(byDistance),
  };
  const rate = (hand: Cards) => {
    const own = distance(hand, rules) as number;
    return (sum(byDistance.slice(own)) + sum(byDistance.slice(own + 1))) / 2 / deals;
  };
  // Not enumerable, so that the counts can still be copied.
  return Object.defineProperty(counts, "rate", { value: rate }) as Odds;
}
