/** The fields of Chinese Ten's values, and their JSON. */
import * as w from "../engine/wire.js";
import * as c from "../generated/abi.js";
import type * as types from "./types.js";

const { seat, card, cards, integer: points } = w;
export const PLAY = { card, capture: w.orNull(card) };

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

export type Move = types.Move;
export type Event = types.Event;
export type State = types.State;

export const Move = w.wireOf<Move>("move", w.tagged(MOVES));
export const EVENT = w.wireOf<Event>("event", w.tagged(EVENTS));
const SEATED = w.seated(c.T10_CT_MAX_PLAYERS, viewFields);
export const VIEW = w.wireOf<types.View>("view", SEATED);
export const State = w.wireOf<State>("state", w.state(SEATED, MOVES));
