/** The built-in Chinese Ten bots. */
import { Cell } from "../core/layout.js";
import { t10 } from "../core/module.js";
import { answer } from "../core/status.js";
import { botsOf } from "../engine/bots.js";
import * as c from "../generated/abi.js";
import { readMove, writeMove, writeView } from "./forms.js";
import type { Move, View } from "./types.js";

export const bots = botsOf(
  ["random", "beginner", "greedy", "coach", "expert"],
  (bot, view: View, legalMoves: readonly Move[]) => {
    const moves = Cell.row(c.t10_move, legalMoves.map(writeMove));
    return readMove(
      answer(c.t10_move, (out) =>
        t10.ct_bot_move(bot, ...writeView(view), moves, moves.length, out),
      ),
    );
  },
);
