/** The fields of Total 10's values, and their JSON. */
import * as w from "../engine/wire.js";
import * as c from "../generated/abi.js";
import type * as types from "./types.js";

const { seat, card, cards: hand } = w;
const slot = w.between(0, c.T10_MIDDLE_SIZE - 1);

export const PHASES: types.Phase[] = ["take", "discard", "offer", "over"];
/** From T10_BY_CALL on. */
export const ENDINGS: types.Ending[] = ["call", "locked", "max_turns"];

export const MOVES: w.Kinds<Move> = {
  take: [c.T10_TAKE, { slot: w.integer }],
  discard: [c.T10_DISCARD, { card }],
  snatch: [c.T10_SNATCH, { card: w.optional(card) }],
  pass: [c.T10_PASS, { card: w.optional(card) }],
  refresh: [c.T10_REFRESH, {}],
};

const RESULT = { reason: w.among(ENDINGS), winner: w.orNull(seat), scores: w.listOf(w.integer) };
export const EVENTS: w.Kinds<Event> = {
  turn_began: [c.T10_TURN_BEGAN, { seat }],
  refreshed: [c.T10_REFRESHED, { seat }],
  took: [c.T10_TOOK, { seat, slot, card: w.orNull(card), faceUp: w.bool }],
  laid: [c.T10_LAID, { seat, slot, card }],
  passed: [c.T10_PASSED, { seat, card }],
  snatched: [c.T10_SNATCHED, { seat, slot, card }],
  false_call: [c.T10_FALSE_CALL, { seat, hand }],
  called: [c.T10_CALLED, { seat, hand, sums: w.listOf(w.text) }],
  ended: [c.T10_ENDED, RESULT],
};

export const viewFields = (players: number, seat: w.Shape): Record<keyof View, w.Shape> => ({
  ...{ seat: w.orNull(seat), hand, middle: w.listOf(w.orNull(card), c.T10_MIDDLE_SIZE) },
  ...{ openSlot: w.orNull(slot), offered: w.orNull(card), offeredSlot: w.orNull(slot) },
  ...{ taken: w.orNull(card), phase: w.among(PHASES), actor: w.orNull(seat), turnSeat: seat },
  ...{ turns: w.between(0), known: w.listOf(hand, players), scores: w.listOf(w.integer, players) },
  ...{ rules: w.rules, players: w.integer, snatching: w.bool, freshCards: w.bool },
  ...{ maxTurns: w.orNull(w.between(1, Number.MAX_SAFE_INTEGER)), first: seat },
  ...{ history: w.listOf(w.tagged(EVENTS)), snatchers: w.listOf(seat) },
});

export type Move = types.Move;
export type Event = types.Event;
export type View = types.View;
export type State = types.State;

export const Move = w.wireOf<Move>("move", w.tagged(MOVES));
export const EVENT = w.wireOf<Event>("event", w.tagged(EVENTS));
const VIEW = w.seated(c.T10_MAX_PLAYERS, viewFields);
export const View = w.wireOf<View>("view", VIEW);
export const State = w.wireOf<State>("state", w.state(VIEW, MOVES));
