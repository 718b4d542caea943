/** How the game is played, as callers say it and as the core holds it. */
import { brief, flag, isObject, item, oneOf, only, within } from "./base/arguments.js";
import { byCard, type Cards, codesOf } from "./cards.js";
import { Cell } from "./core/layout.js";
import { t10 } from "./core/module.js";
import { answer, explained } from "./core/status.js";
import { copiesIn, type Deck, deckOf } from "./deck.js";
import * as c from "./generated/abi.js";

const VARIANTS = ["plus", "minus", "all"] as const;
const GROUPINGS = ["each_suit", "same_suit", "any", "one_per_suit"] as const;

export type Variant = (typeof VARIANTS)[number];

export interface Rules {
  readonly variant: Variant;
  /** 1 to 3; null if it is not stated, or if there is a `deck`. */
  readonly decks: number | null;
  /** Every division must come out even. */
  readonly wholeNumbers: boolean;
  readonly target: number;
  readonly handSize: number;
  readonly groups: (typeof GROUPINGS)[number];
  /** The whole supply, for any number of players. */
  readonly deck: Deck | null;
  /** 0 to 4. In a group that has a real card, each stands for any rank that the deck has. */
  readonly jokers: number;
}

/** A variant's name, or whatever differs from the base game. */
export type RulesLike = Variant | Partial<Omit<Rules, "deck"> & { deck: Deck | string | null }>;

export interface Ruleset {
  rules: Rules;
  c: Cell<c.t10_rules>;
  isStandard: boolean;
  /** The same, for a solver that takes any number of cards. */
  anySize?: Ruleset;
}

const FIELDS = [
  "variant",
  "decks",
  "wholeNumbers",
  "target",
  "handSize",
  "groups",
  "deck",
  "jokers",
];

// Making one searches for a winning hand, so those in use are kept.
const MOST_KEPT = 64;
const byText = new Map<string, Ruleset>();
const byRules = new WeakMap<object, Ruleset>();

function make(given: Exclude<RulesLike, string>): Ruleset {
  const stranger = Object.keys(given).find((key) => !FIELDS.includes(key));
  if (stranger !== undefined) {
    const hint = /^(whole_numbers|hand_size)$/.test(stranger)
      ? "read rules from JSON with Rules.fromDict(data)"
      : 'other options come after the rules, as in (hand, "plus", { faceUp })';
    throw new TypeError(`the rules have no ${brief(stranger)}, only ${FIELDS.join(", ")}; ${hint}`);
  }
  const { variant = "plus", decks = null, wholeNumbers = false, groups = "each_suit" } = given;
  const { target = 10, handSize = c.T10_HAND_SIZE, deck = null, jokers = 0 } = given;
  const copies = deck === null ? undefined : copiesIn(deck);
  const made = Cell.of(c.t10_rules, {
    variant: oneOf("variant", variant, VARIANTS),
    decks: decks === null ? 0 : within("decks", decks, 1, 3),
    whole_numbers: flag("wholeNumbers", wholeNumbers),
    target: within("target", target, 1, c.T10_MAX_TARGET),
    hand_size: within("handSize", handSize, 2, c.T10_MAX_HAND),
    groups: oneOf("groups", groups, GROUPINGS),
    deck: copies,
    jokers: within("jokers", jokers, 0, c.T10_MAX_JOKERS),
  });
  explained((why) => t10.check_rules(made, 0, why));
  // The core may change rules that it is given by value.
  made.isConstant = true;
  const supply = copies ? deckOf(copies) : null;
  const rules = { variant, decks, wholeNumbers, target, handSize, groups, deck: supply, jokers };
  return { rules: Object.freeze(rules), c: made, isStandard: !!t10.is_standard(made) };
}

export function rulesetOf(given: RulesLike): Ruleset {
  const known = typeof given === "string" ? byText.get(given) : byRules.get(given);
  if (known) return known;
  if (typeof given !== "string" && !isObject(given)) {
    throw new TypeError(`rules are a variant's name or an object, not ${brief(given)}`);
  }
  const text = typeof given === "string" ? given : JSON.stringify(given);
  let ruleset = byText.get(text);
  if (!ruleset) {
    ruleset = make(typeof given === "string" ? { variant: given } : given);
    if (byText.size === MOST_KEPT) byText.clear();
    byText.set(text, ruleset);
    byRules.set(ruleset.rules, ruleset);
  }
  return ruleset;
}

/** For the solver's option `anySize`. */
export function solvedBy(given: RulesLike, anySize = false): Ruleset {
  const ruleset = rulesetOf(given);
  if (!flag("anySize", anySize)) return ruleset;
  if (!ruleset.anySize) {
    const made = Cell.of(c.t10_rules, { ...ruleset.c.value, any_size: true });
    made.isConstant = true;
    ruleset.anySize = { ...ruleset, c: made };
  }
  return ruleset.anySize;
}

/** With the supply that `players` use. */
export function seated(given: RulesLike, players: number | null): Ruleset {
  const ruleset = rulesetOf(given);
  if (players === null) return ruleset;
  within("players", players, 2, c.T10_MAX_PLAYERS);
  explained((why) => t10.check_rules(ruleset.c.copy(), players, why));
  if (ruleset.rules.deck) return ruleset;
  return rulesetOf({ ...ruleset.rules, decks: t10.decks_for_players(players) });
}

/** The codes of cards that are fit for a t10_purpose. */
export function checked(cards: Cards | Uint8Array, ruleset: Ruleset, purpose: number): Uint8Array {
  const codes = cards instanceof Uint8Array ? cards : codesOf(cards);
  explained((why) => t10.check_cards(codes, codes.length, ruleset.c, purpose, why));
  return codes;
}

/** Checked rules with every field, and with the decks of `players` if they are given. */
export function rules(given: RulesLike = "plus", options: { players?: number | null } = {}): Rules {
  return seated(given, only(options, "players").players ?? null).rules;
}

/** The boxed game: 118 cards, and at most one group a colour. Its 10s are a fifth colour. */
export function boxedRules(): Rules {
  const house = answer(c.t10_rules, t10.boxed_rules);
  return rules({ groups: item(GROUPINGS, house.groups), deck: deckOf(house.deck) });
}

/** Whether it is Total 10 itself, in any variant, with one to three standard decks. */
export function isStandard(given: RulesLike): boolean {
  return rulesetOf(given).isStandard;
}

/** How often each card may be named under the rules, with those that the deck lacks left out. */
export function supply(given: RulesLike = "plus"): Record<string, number> {
  const ruleset = rulesetOf(given);
  const fits = (code: number, copies: number) => {
    const codes = new Uint8Array(copies).fill(code);
    return t10.check_cards(codes, copies, ruleset.c, c.T10_AS_ALL_SEEN, null) === c.T10_OK;
  };
  const copies = new Uint8Array(c.T10_CODES).map((_, code) => {
    let most = 0;
    while (fits(code, most + 1)) most++;
    return most;
  });
  return byCard(copies);
}
