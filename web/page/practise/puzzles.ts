/** Puzzles from a seed. The engine finds their answers, and judges a child's. */
import type { Partition, Variant } from "total10";
import { byRank, bySuit, SUITS, t10, without } from "../engine.js";

export const KINDS = ["groups", "make", "swap"] as const;
export const LEVELS = [1, 2, 3] as const;

export type Kind = (typeof KINDS)[number];
export type Level = (typeof LEVELS)[number];

export interface Puzzle {
  kind: Kind;
  variant: Variant;
  cards: string[];
  /** For "swap". One of them wins. */
  faceUp: string[];
  answer: { groups: Partition["groups"]; take?: string; discard?: string };
}

type Random = () => number;

const VARIANTS = { 1: "plus", 2: "minus", 3: "all" } as const;
const SUPPLY = Object.entries(t10.supply({ decks: 2 })).flatMap(([card, copies]) =>
  Array<string>(copies).fill(card),
);

function drawn<T>(from: readonly T[], count: number, random: Random): T[] {
  const rest = [...from];
  return Array.from({ length: count }, () =>
    rest.splice(Math.floor(random() * rest.length), 1),
  ).flat();
}

const ofSuit = (suit: string) => SUPPLY.filter((card) => card.endsWith(suit));

/** Cards to spare beside the groups, and above the first level a group that adding does not give. */
function findGroups(level: Level, random: Random): Puzzle | null {
  const [variant, cards] = [VARIANTS[level], bySuit(drawn(SUPPLY, 10, random))];
  const penalty = t10.penalty(cards, variant);
  if (
    penalty < 2 ||
    penalty > 6 ||
    (level > 1 && penalty === t10.penalty(cards, VARIANTS[level === 2 ? 1 : 2]))
  )
    return null;
  const { groups } = t10.solve(cards, variant);
  const fits =
    groups.length >= 2 && groups.every((group) => group.cards.length <= (level === 1 ? 3 : 4));
  return fits ? { kind: "groups", variant, cards, faceUp: [], answer: { groups } } : null;
}

/** Three cards that need a minus; then three, and then four, that need times or divide. */
function makeTen(level: Level, random: Random): Puzzle | null {
  const [variant, simpler] =
    level === 1 ? (["minus", "plus"] as const) : (["all", "minus"] as const);
  const [suit = "c"] = drawn(SUITS, 1, random);
  const cards = byRank(drawn(ofSuit(suit), level === 3 ? 4 : 3, random));
  const expression = t10.explain(cards, { variant, wholeNumbers: variant === "all" });
  if (!expression || t10.explain(cards, simpler)) return null;
  return {
    kind: "make",
    variant,
    cards,
    faceUp: [],
    answer: { groups: [{ suit, cards, expression }] },
  };
}

/** A winning hand with one card changed, which lies among others that are no use. */
function findSwap(level: Level, random: Random): Puzzle | null {
  const variant = VARIANTS[level];
  const won = drawn([2, 2, 3, 3], 4, random).flatMap((size, place) => {
    for (;;) {
      const group = drawn(ofSuit(SUITS[place] ?? "c"), size, random);
      if (t10.explain(group, variant)) return group;
    }
  });
  const rest = without(SUPPLY, ...won);
  const [[take = ""], [discard = ""]] = [drawn(won, 1, random), drawn(rest, 1, random)];
  const cards = bySuit([...without(won, take), discard]);
  if (t10.isWin(cards, variant)) return null;
  const outs = t10.outs(cards, variant);
  const useless = [...new Set(without(rest, discard))].filter((card) => !(card in outs));
  const count = 2 + level;
  if (useless.length < count) return null;
  const faceUp = bySuit([take, ...drawn(useless, count, random)]);
  return {
    kind: "swap",
    variant,
    cards,
    faceUp,
    answer: { take, discard, groups: t10.solve(won, variant).groups },
  };
}

export function puzzle(kind: Kind, level: Level, random: Random): Puzzle {
  const attempt = { groups: findGroups, make: makeTen, swap: findSwap }[kind];
  for (;;) {
    const found = attempt(level, random);
    if (found) return found;
  }
}
