/** The fields of Chinese Ten's values, and their JSON. */
import type * as advice from "../advice.js";
import { type Json, objectAt } from "../engine/records.js";
import * as w from "../engine/wire.js";
import * as c from "../generated/abi.js";
import { adviceOf, REASONED } from "../wire.js";
import type * as options from "./advice.js";
import type * as types from "./types.js";

const { seat, card, cards, integer: points } = w;
const PLAY = { card, capture: w.orNull(card) };

export const SCORINGS: types.Scoring[] = ["pairs", "red"];
export const MOVES: w.Kinds<Move> = { play: [c.T10_PLAY, PLAY] };
export const EVENTS: w.Kinds<Event> = {
  turn_began: [c.T10_TURN_BEGAN, { seat }],
  swept: [c.T10_SWEPT, { seat, cards, points }],
  turned: [c.T10_TURNED, { seat, card }],
  played: [c.T10_PLAYED, { seat, card, captured: cards, points, fromStock: w.bool }],
  ended: [c.T10_ENDED, { winners: w.listOf(seat), scores: w.listOf(points) }],
};

const size = w.between(0, c.T10_CT_STOCK_SIZE);
export const viewFields = (players: number, seat: w.Shape): Record<keyof types.View, w.Shape> => ({
  ...{ seat: w.orNull(seat), hand: cards, table: cards, turned: w.orNull(card), stockSize: size },
  ...{ captured: w.listOf(cards, players), handSizes: w.listOf(size, players) },
  ...{ scores: w.listOf(points, players), actor: w.orNull(seat), turns: w.between(0) },
  ...{ players: w.integer, scoring: w.among(SCORINGS), first: seat },
  history: w.listOf(w.tagged(EVENTS)),
});

const WEIGHED = w.object({ ...PLAY, points, risk: w.number, score: w.number, ...REASONED }, true);

/** JSON has the move's cards in place of the move. */
const OPTION: w.Shape = (value, place, out) => {
  if (out) {
    const { move, ...worth } = objectAt(value, place);
    const { type: _, ...played } = objectAt(move, `${place}.move`);
    return WEIGHED({ ...played, ...worth }, place, out);
  }
  const { card, capture, ...worth } = WEIGHED(value, place, out) as Json;
  return { move: { type: "play", card, capture }, ...worth };
};

export type Move = types.Move;
export type Event = types.Event;
export type Option = options.Option;
export type Advice = advice.Advice<Option>;

export const Move = w.wireOf<Move>("move", w.tagged(MOVES));
export const Event = w.wireOf<Event>("event", w.tagged(EVENTS));
export const VIEW = w.wireOf<types.View>("view", w.seated(c.T10_CT_MAX_PLAYERS, viewFields));
export const Option = w.wireOf<Option>("option", OPTION);
export const Advice = w.wireOf<Advice>("advice", adviceOf(OPTION));
