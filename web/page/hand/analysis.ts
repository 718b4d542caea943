/** What the engine makes of a position. */
import type { Partition, Rules, Swap } from "total10";
import { t10, without } from "../engine.js";
import { rulesOf } from "../rules/choice.js";
import type { Position } from "./position.js";

const MOST_OPTIONS = 4;

export interface Analysis {
  rules: Rules;
  /** With a card too many, that of the hand after the best discard. */
  best: Partition;
  hand: string[];
  ways: number;
  question: "swap" | "lay" | "snatch";
  /** The best first, and no two alike. */
  options: Swap[];
}

/** Null until there is a whole hand. */
export function analyse(position: Position): Analysis | null {
  const { cards, up: faceUp, laid, players, size } = position;
  const [rules, table, [offered]] = [rulesOf(position), { faceUp, players }, laid];
  if (cards.length < size) return null;
  const question = cards.length > size ? "lay" : offered ? "snatch" : "swap";
  const { options } =
    question === "lay"
      ? t10.rankDiscards(cards, rules, table)
      : offered
        ? t10.rankSnatches(cards, offered, rules, table)
        : t10.suggest(cards, rules, table);
  const hand = question === "lay" ? without(cards, options[0]?.discard ?? "") : cards;

  const kindOf = ({ take, discard }: Swap) =>
    take === discard ? "keep" : question === "swap" ? take : discard;
  const different = options.filter(
    (option) => options.find((other) => kindOf(other) === kindOf(option)) === option,
  );
  const shown = different.slice(0, MOST_OPTIONS);
  const pass = different.find(({ take, discard }) => take === discard);
  if (question === "snatch" && pass && !shown.includes(pass)) shown.splice(-1, 1, pass);
  const best = t10.solve(hand, rules);
  const isSettled = best.isWin && question !== "lay";
  const ways = t10.countPartitions(hand, rules);
  return { rules, best, hand, ways, question, options: isSettled ? [] : shown };
}
