/** The rules as a family chooses them, and as the engine takes them. */
import type { Rules, Variant } from "total10";
import { range, t10 } from "../engine.js";
import { flag, oneOf } from "../shell/query.js";

export const VARIANTS = ["plus", "minus", "all"] as const;
export const GROUPINGS = ["each_suit", "one_per_suit", "same_suit", "any"] as const;
export const DECKS = ["usual", "pictures", "boxed"] as const;
export const TARGETS = range(2, 30);
export const SIZES = range(2, 13);
export const JOKERS = range(0, 4);
export const PLAYERS = range(2, 8);

export interface Choice {
  players: number;
  variant: Variant;
  whole: boolean;
  target: number;
  size: number;
  groups: Rules["groups"];
  deck: (typeof DECKS)[number];
  jokers: number;
}

export const USUAL: Choice = {
  players: 3,
  variant: "plus",
  whole: false,
  target: 10,
  size: 10,
  groups: "each_suit",
  deck: "usual",
  jokers: 0,
};

export function readChoice(query: URLSearchParams): Choice {
  return {
    players: oneOf(query, "players", PLAYERS, USUAL.players),
    variant: oneOf(query, "variant", VARIANTS, USUAL.variant),
    whole: flag(query, "whole", USUAL.whole),
    target: oneOf(query, "target", TARGETS, USUAL.target),
    size: oneOf(query, "size", SIZES, USUAL.size),
    groups: oneOf(query, "groups", GROUPINGS, USUAL.groups),
    deck: oneOf(query, "deck", DECKS, USUAL.deck),
    jokers: oneOf(query, "jokers", JOKERS, USUAL.jokers),
  };
}

/** Throws for rules under which nobody could win, or be dealt a hand. */
export function rulesOf(choice: Choice): Rules {
  const { players, variant, whole, target, size, groups, deck, jokers } = choice;
  const supply =
    deck === "boxed" ? t10.boxedRules().deck : { usual: null, pictures: "A-K:2" }[deck];
  const wholeNumbers = whole && variant === "all";
  return t10.rules(
    { variant, wholeNumbers, target, handSize: size, groups, deck: supply, jokers },
    { players },
  );
}

/** The choice that led to the rules of a game. */
export function choiceOf(rules: Rules, players: number): Choice {
  const { variant, wholeNumbers: whole, target, handSize: size, groups, jokers } = rules;
  const isBoxed =
    rules.deck && JSON.stringify(rules.deck) === JSON.stringify(t10.boxedRules().deck);
  const deck = isBoxed ? "boxed" : rules.deck ? "pictures" : "usual";
  return { players, variant, whole, target, size, groups, deck, jokers };
}
