/** Options, moves, events and views between their JavaScript and their C form. */
import { isObject, item, oneOf, onlyKeys, within } from "../base/arguments.js";
import { HandError } from "../base/errors.js";
import {
  type Cards,
  codeOf,
  codeOrNone,
  codesOf,
  inOrder,
  nameOf,
  nameOrNull,
  packed,
  unpacked,
} from "../cards.js";
import { Cell, type Given } from "../core/layout.js";
import * as forms from "../engine/forms.js";
import * as c from "../generated/abi.js";
import type { Event, Move, Settings, View } from "./types.js";
import { EVENTS, MOVES, SCORINGS, VIEW, viewFields } from "./wire.js";

const VIEW_KEYS = Object.keys(viewFields(0, String));

export function writeOptions({ players, scoring, first }: Settings) {
  return {
    players: within("players", players, 2, c.T10_CT_MAX_PLAYERS),
    scoring: oneOf("scoring", scoring, SCORINGS),
    first: within("first", first, 0, players - 1),
  };
}

export function maskOf(cards: Cards): bigint {
  const codes = Array.isArray(cards) ? cards.map(codeOf) : [...codesOf(cards)];
  if (codes.includes(c.T10_JOKER)) throw new HandError({ code: "capture.joker", params: {} });
  const again = codes.find((code, place) => codes.indexOf(code) < place);
  if (again !== undefined) {
    throw new HandError(`${nameOf(again)} appears twice, but Chinese Ten has only one deck`);
  }
  return codes.reduce((mask, code) => mask | (1n << BigInt(code)), 0n);
}

export function codesIn(mask: bigint): number[] {
  return forms.range(c.T10_FULL_DECK).filter((code) => (mask >> BigInt(code)) & 1n);
}

export function readMove({ card, capture }: c.t10_move): Move {
  return { type: "play", card: nameOf(card), capture: nameOrNull(capture) };
}

export function writeMove(move: Move): c.t10_move {
  const kind = forms.kindOf(move, MOVES, 'a move is an object { type: "play", card, capture }');
  return forms.moveOf(kind, { card: codeOf(move.card), capture: codeOrNone(move.capture) });
}

export function readEvent(
  event: c.t10_event,
  result: { winners: number[]; scores: number[] },
): Event {
  const { kind, seat, points, from_stock: fromStock } = event;
  const [card, cards] = [nameOrNull(event.card), unpacked(event.cards)];
  const known =
    kind === c.T10_ENDED
      ? { winners: result.winners, scores: result.scores }
      : { seat, card, cards, captured: cards, points, fromStock };
  return forms.ofKind<Event>(kind, EVENTS, known);
}

export function writeEvent(event: Event): Given<c.t10_event> {
  const kind = forms.kindOf(event, EVENTS, "a history holds the events of Chinese Ten");
  return {
    kind,
    seat: "seat" in event ? event.seat : c.T10_NONE,
    card: "card" in event ? codeOf(event.card) : c.T10_NONE,
    cards: packed("captured" in event ? event.captured : "cards" in event ? event.cards : []),
    points: "points" in event ? event.points : 0,
    from_stock: "fromStock" in event && event.fromStock,
  };
}

export function readView(view: c.t10_ct_view, history: Event[]): View {
  const { players, scoring, first } = view.options;
  const cardsIn = (mask: bigint) => inOrder(codesIn(mask));
  return {
    seat: forms.orNull(view.seat),
    hand: cardsIn(view.hand),
    table: cardsIn(view.table),
    turned: nameOrNull(view.turned),
    stockSize: view.stock_size,
    captured: view.captured.slice(0, players).map(cardsIn),
    handSizes: view.hand_sizes.slice(0, players),
    scores: view.scores.slice(0, players),
    actor: forms.orNull(view.actor),
    turns: view.turns,
    players,
    scoring: item(SCORINGS, scoring),
    first,
    history,
  };
}

/** Wherever a view is wanted, its `toDict` will do. */
export const viewOf = (given: View) =>
  isObject(given) && "stock_size" in given ? VIEW.fromDict(given) : given;

/** The view with its history, for the core, which checks what it is worth. */
export function writeView(given: View): [Cell<c.t10_ct_view>, Cell<c.t10_event>, number] {
  const view = viewOf(given);
  const seat = forms.seatOfView(view);
  onlyKeys("a view of Chinese Ten", view, VIEW_KEYS);
  const written = Cell.of(c.t10_ct_view, {
    seat,
    options: writeOptions(view),
    actor: forms.orNone(view.actor),
    turns: view.turns,
    turned: codeOrNone(view.turned),
    stock_size: view.stockSize,
    scores: view.scores,
    hand_sizes: view.handSizes,
    hand: maskOf(view.hand),
    table: maskOf(view.table),
    captured: view.captured.map(maskOf),
  });
  return [written, ...forms.writeHistory(view.history, writeEvent)];
}
