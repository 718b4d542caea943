/** Options, moves, events and views between their JavaScript and their C form. */
import { item, oneOf, onlyKeys, within } from "../base/arguments.js";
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
import type { Event, Move, Scoring, Settings, View } from "./types.js";

const SCORINGS: Scoring[] = ["pairs", "red"];
const MOVES: forms.Kinds<Move> = { play: [c.T10_PLAY, "card", "capture"] };
const EVENTS: forms.Kinds<Event> = {
  turn_began: [c.T10_TURN_BEGAN, "seat"],
  swept: [c.T10_SWEPT, "seat", "cards", "points"],
  turned: [c.T10_TURNED, "seat", "card"],
  played: [c.T10_PLAYED, "seat", "card", "captured", "points", "fromStock"],
  ended: [c.T10_ENDED, "winners", "scores"],
};
const VIEW: (keyof View)[] = [
  ...(["seat", "hand", "table", "turned", "stockSize", "captured", "handSizes"] as const),
  ...(["scores", "actor", "turns", "history", "players", "scoring", "first"] as const),
];

export function writeOptions({ players, scoring, first }: Settings) {
  return {
    players: within("players", players, 2, c.T10_CT_MAX_PLAYERS),
    scoring: oneOf("scoring", scoring, SCORINGS),
    first: within("first", first, 0, players - 1),
  };
}

export function maskOf(cards: Cards): bigint {
  const codes = Array.isArray(cards) ? cards.map(codeOf) : [...codesOf(cards)];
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
  const { seat, card, cards, points, from_stock: fromStock } = event;
  switch (event.kind) {
    case c.T10_TURN_BEGAN:
      return { type: "turn_began", seat };
    case c.T10_SWEPT:
      return { type: "swept", seat, cards: unpacked(cards), points };
    case c.T10_TURNED:
      return { type: "turned", seat, card: nameOf(card) };
    case c.T10_PLAYED:
      return {
        type: "played",
        seat,
        card: nameOf(card),
        captured: unpacked(cards),
        points,
        fromStock,
      };
    default:
      return { type: "ended", winners: result.winners, scores: result.scores };
  }
}

/** Only plays matter to a bot. */
function writeEvent(event: Event): Given<c.t10_event> {
  const kind = forms.kindOf(event, EVENTS, "a history holds the events of Chinese Ten");
  if (event.type !== "played") return {};
  const { seat, points, fromStock: from_stock } = event;
  const [card, cards] = [codeOf(event.card), packed(event.captured)];
  return { kind, seat, card, cards, points, from_stock };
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

/** The view with its history, as the core's calls take them. The core checks what it is worth. */
export function writeView(view: View): [Cell<c.t10_ct_view>, Cell<c.t10_event>, number] {
  const seat = forms.seatOfView(view);
  onlyKeys("a view of Chinese Ten", view, VIEW);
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
