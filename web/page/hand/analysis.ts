/** What the engine makes of a position. */
import type { Partition, Rules, Swap } from "total10";
import { t10, without } from "../engine.js";
import { rulesOf } from "../rules/choice.js";
import { mayLay, maySnatch } from "./moves.js";
import { faceUpIn, offerIn, type Position, type Step, stepOf } from "./position.js";

const MOST_OPTIONS = 4;
const PARTITIONS_AT_ONCE = 500;

export interface Analysis {
  rules: Rules;
  step: Step;
  /** With a card too many, that of the hand after the best discard. */
  best: Partition;
  hand: string[];
  /** The best first, and no two alike. None if the player has nothing to decide. */
  options: Swap[];
}

function ranked(position: Position, rules: Rules): Swap[] {
  const { cards, gone, players, snatching, fresh: freshCards, wait } = position;
  const table = { faceUp: faceUpIn(position), gone, players, freshCards };
  const [step, offered] = [stepOf(position), offerIn(position)];
  if (step === "lay") {
    const { options } = t10.rankDiscards(cards, rules, { ...table, snatching });
    return options.filter(({ discard }) => mayLay(position, discard));
  }
  if (offered && maySnatch(position)) return t10.rankSnatches(cards, offered, rules, table).options;
  if (step !== "take" || wait) return [];
  return t10.suggest(cards, rules, { ...table, snatching }).options;
}

/** Null until there is a whole hand. */
export function analyse(position: Position): Analysis | null {
  const [{ cards }, rules, step] = [position, rulesOf(position), stepOf(position)];
  if (step === "enter") return null;
  const options = ranked(position, rules);
  const hand = step === "lay" ? without(cards, options[0]?.discard ?? "") : cards;

  const kindOf = ({ take, discard }: Swap) =>
    take === discard ? "keep" : step === "take" ? take : discard;
  const different = options.filter(
    (option) => options.find((other) => kindOf(other) === kindOf(option)) === option,
  );
  const shown = different.slice(0, MOST_OPTIONS);
  const pass = different.find(({ take, discard }) => take === discard);
  if (step === "offer" && pass && !shown.includes(pass)) shown.splice(-1, 1, pass);
  const best = t10.solve(hand, rules);
  return { rules, step, best, hand, options: best.isWin && step !== "lay" ? [] : shown };
}

/** Up to `limit` partitions after the best, without those that only leave groups out of another. */
export function otherWays(hand: string[], rules: Rules, limit: number): Partition[] {
  const named = ({ groups }: Partition) => groups.map((group) => group.cards.join());
  const found: Partition[] = [];
  // The lowest penalty comes first, so a partition comes after any that holds all its groups.
  for (let start = 0; found.length <= limit; start += PARTITIONS_AT_ONCE) {
    const some = t10.partitions(hand, rules, { start, limit: PARTITIONS_AT_ONCE });
    for (const way of some)
      if (
        found.length <= limit &&
        found.every((kept) => without(named(way), ...named(kept)).length)
      )
        found.push(way);
    if (some.length < PARTITIONS_AT_ONCE) break;
  }
  return found.slice(1);
}
