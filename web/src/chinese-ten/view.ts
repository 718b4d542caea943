/** A view from JSON, or from the cards on a real table. */
import { only } from "../base/arguments.js";
import { type Cards, textOf } from "../cards.js";
import { Cell } from "../core/layout.js";
import { t10 } from "../core/module.js";
import { explained } from "../core/status.js";
import * as c from "../generated/abi.js";
import { maskOf, readView, writeOptions } from "./forms.js";
import { sampled } from "./round.js";
import type * as types from "./types.js";
import { VIEW } from "./wire.js";

export type View = types.View;

export const View = {
  ...VIEW,
  /** A round that the view's seat cannot tell from the real one. It has no record. */
  sample: sampled,
  /**
   * A position for `suggest`: seat 0 is to play from `hand`. `players` defaults to the most that
   * such a hand allows. `captured` are the cards that anyone is remembered to have captured.
   */
  fromCards(
    hand: Cards,
    table: Cards,
    scoring: types.Scoring = "pairs",
    options: { players?: number | null; captured?: Cards } = {},
  ): View {
    const { players, captured = "" } = only(options, "players", "captured");
    const settled = writeOptions({ players: players ?? 2, scoring, first: 0 });
    maskOf([hand, table, captured].map(textOf).join(" "));
    const piles = [maskOf(hand), maskOf(table), maskOf(captured)] as const;
    const view = new Cell(c.t10_ct_view);
    explained((why) => t10.ct_view_from_cards(settled.scoring, players ?? 0, ...piles, view, why));
    return readView(view.value, []);
  },
};
