/** What a card can capture, and what a pile scores. */
import { only } from "../base/arguments.js";
import { type Card, type Cards, codeOf, namesOf, textOf } from "../cards.js";
import { Cell, int32, uint64 } from "../core/layout.js";
import { t10 } from "../core/module.js";
import { answer, explained } from "../core/status.js";
import * as c from "../generated/abi.js";
import { codesIn, maskOf, writeOptions } from "./forms.js";
import type { Scoring } from "./types.js";

type Options = { scoring?: Scoring; players?: number };

const settled = ({ scoring = "pairs", players = c.T10_CT_MAX_PLAYERS }: Options) =>
  writeOptions({ players, scoring, first: 0 });

/** The table cards that `card` may capture, one of which it must. Three together are one choice. */
export function captures(card: Card, table: Cards, options: Pick<Options, "scoring"> = {}): Card[] {
  const [{ scoring }, code] = [settled(only(options, "scoring")), codeOf(card)];
  const others = maskOf(`${card} ${textOf(table)}`) ^ maskOf(card);
  return namesOf(codesIn(answer(uint64, (out) => t10.ct_captures(scoring, code, others, out))));
}

/** The points in a pile of captured cards. Under "pairs" the pile must be whole captures. */
export function score(cards: Cards, options: Options = {}): number {
  const [{ scoring, players }, points] = [
    settled(only(options, "scoring", "players")),
    new Cell(int32),
  ];
  explained((why) => t10.ct_score(scoring, players, maskOf(cards), points, why));
  return points.value;
}
