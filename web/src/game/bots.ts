/** The built-in Total 10 bots, and the passes that a table makes for a person. */
import { bool, Cell } from "../core/layout.js";
import { t10 } from "../core/module.js";
import { answer } from "../core/status.js";
import { botsOf } from "../engine/bots.js";
import * as c from "../generated/abi.js";
import { readMove, writeMove, writeView } from "./forms.js";
import type { Move, View } from "./types.js";

export const bots = botsOf(
  ["random", "beginner", "greedy", "distance", "outs", "coach", "expert"],
  (bot, view: View, legalMoves: readonly Move[]) => {
    const moves = Cell.row(c.t10_move, legalMoves.map(writeMove));
    const move = readMove(
      answer(c.t10_move, (out) => t10.bot_move(bot, ...writeView(view), moves, moves.length, out)),
    );
    // An answer stays tied to the card that it was asked about.
    const isAnswer = move.type === "snatch" || move.type === "pass";
    return { ...((isAnswer && legalMoves.find(({ type }) => type === move.type)) || move) };
  },
);

/** Whether the seat may snatch a card that brings a win closer, makes a group, or is advised. */
export function isWorthAsking(view: View): boolean {
  return answer(bool, (out) => t10.is_worth_asking(...writeView(view), out));
}
