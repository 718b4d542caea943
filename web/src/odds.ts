/** Exact counts over every deal. */
import { brief } from "./base/arguments.js";
import { RulesError } from "./base/errors.js";
import { t10 } from "./core/module.js";
import { answer } from "./core/status.js";
import * as c from "./generated/abi.js";
import { type Rules, type RulesLike, rulesetOf } from "./rules.js";

/** How ten cards fall. A deal tells the copies of a card apart; a hand does not. */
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
}

const spread = (deals: bigint[]) =>
  Object.fromEntries(deals.flatMap((count, value) => (count ? [[value, Number(count)]] : [])));

/** Counts every deal of ten cards, from two decks unless the rules state them. */
export function odds(given: RulesLike = "plus"): Odds {
  const [ruleset, usual] = [rulesetOf(given), rulesetOf("plus").rules];
  if (!ruleset.isStandard) {
    const house_rules = (["target", "handSize", "groups", "deck", "jokers"] as const)
      .filter((name) => ruleset.rules[name] !== usual[name])
      .map((name) => (name === "deck" ? name : `${name}: ${brief(ruleset.rules[name])}`));
    throw new RulesError({ code: "rules.standard_only", params: { feature: "odds", house_rules } });
  }
  const found = answer(c.t10_odds, (out) => t10.count_odds(ruleset.c, out));
  const deals = Number(found.deals_by_penalty.reduce((sum, count) => sum + count));
  return {
    rules: rulesetOf({ ...ruleset.rules, decks: found.decks }).rules,
    deals,
    wins: Number(found.winning_deals),
    winningHands: Number(found.winning_hands),
    chance: Number(found.winning_deals) / deals,
    penalty: spread(found.deals_by_penalty),
    distance: spread(found.deals_by_distance),
  };
}
