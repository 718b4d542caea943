/** Moves, events and views between their JavaScript and their C form. */
import { brief, item, LARGEST, onlyKeys, within } from "../base/arguments.js";
import { IllegalMove } from "../base/errors.js";
import { codeOf, codeOrNone, nameOf, nameOrNull, packed, unpacked } from "../cards.js";
import { Cell, type Given } from "../core/layout.js";
import * as forms from "../engine/forms.js";
import * as c from "../generated/abi.js";
import { rulesetOf } from "../rules.js";
import { solve } from "../solver.js";
import { type RoundSettings, writeOptions } from "./options.js";
import type { Ending, Event, Move, Phase, View } from "./types.js";

const PHASES: Phase[] = ["take", "discard", "offer", "over"];
const ENDINGS: Record<number, Ending> = {
  [c.T10_BY_CALL]: "call",
  [c.T10_LOCKED]: "locked",
  [c.T10_OUT_OF_TURNS]: "max_turns",
};
const MOVES: forms.Kinds<Move> = {
  take: [c.T10_TAKE, "slot"],
  discard: [c.T10_DISCARD, "card"],
  snatch: [c.T10_SNATCH, "card"],
  pass: [c.T10_PASS, "card"],
  refresh: [c.T10_REFRESH],
};
const EVENTS: forms.Kinds<Event> = {
  turn_began: [c.T10_TURN_BEGAN, "seat"],
  refreshed: [c.T10_REFRESHED, "seat"],
  took: [c.T10_TOOK, "seat", "slot", "card", "faceUp"],
  laid: [c.T10_LAID, "seat", "slot", "card"],
  passed: [c.T10_PASSED, "seat", "card"],
  snatched: [c.T10_SNATCHED, "seat", "slot", "card"],
  false_call: [c.T10_FALSE_CALL, "seat", "hand"],
  called: [c.T10_CALLED, "seat", "hand", "sums"],
  ended: [c.T10_ENDED, "reason", "winner", "scores"],
};
const VIEW: (keyof View)[] = [
  ...(["seat", "hand", "middle", "openSlot", "offered", "offeredSlot", "taken", "phase"] as const),
  ...(["actor", "turnSeat", "turns", "known", "scores", "history", "snatchers"] as const),
  ...(["rules", "players", "snatching", "freshCards", "maxTurns", "first"] as const),
];

export function readMove({ kind, slot, card }: c.t10_move): Move {
  if (kind === c.T10_TAKE) return { type: "take", slot };
  if (kind === c.T10_DISCARD) return { type: "discard", card: nameOf(card) };
  return { type: kind === c.T10_PASS ? "pass" : kind === c.T10_SNATCH ? "snatch" : "refresh" };
}

export function writeMove(move: Move): c.t10_move {
  const kind = forms.kindOf(move, MOVES, 'a move is an object such as { type: "pass" }');
  switch (move.type) {
    case "take":
      return forms.moveOf(kind, {
        slot: within("slot", move.slot, -LARGEST, LARGEST, IllegalMove),
      });
    case "discard":
      return forms.moveOf(kind, { card: codeOf(move.card) });
    case "refresh":
      return forms.moveOf(kind);
    default:
      return forms.moveOf(kind, { card: codeOrNone(move.card) });
  }
}

/** `table` gives a spectator's view, which has the result. */
export function readEvent(
  event: c.t10_event,
  settings: RoundSettings,
  table: () => c.t10_view,
): Event {
  const { seat, slot, card } = event;
  switch (event.kind) {
    case c.T10_TURN_BEGAN:
      return { type: "turn_began", seat };
    case c.T10_REFRESHED:
      return { type: "refreshed", seat };
    case c.T10_TOOK:
      return { type: "took", seat, slot, card: nameOrNull(card), faceUp: event.face_up };
    case c.T10_LAID:
      return { type: "laid", seat, slot, card: nameOf(card) };
    case c.T10_PASSED:
      return { type: "passed", seat, card: nameOf(card) };
    case c.T10_SNATCHED:
      return { type: "snatched", seat, slot, card: nameOf(card) };
    case c.T10_FALSE_CALL:
      return { type: "false_call", seat, hand: unpacked(event.cards) };
    case c.T10_CALLED: {
      const hand = unpacked(event.cards);
      const sums = solve(hand, settings.rules).groups.map((group) => group.expression);
      return { type: "called", seat, hand, sums };
    }
    default: {
      const { ending, winner, scores } = table();
      const reason = ENDINGS[ending] as Ending;
      return {
        type: "ended",
        reason,
        winner: forms.orNull(winner),
        scores: scores.slice(0, settings.players),
      };
    }
  }
}

export function secretOf(event: c.t10_event): object {
  if (event.kind === c.T10_TOOK) return { card: nameOf(event.card) };
  if (event.kind === c.T10_REFRESHED) return { middle: unpacked(event.cards) };
  const offers = event.offers.filter((seat) => seat !== c.T10_NONE);
  return offers.length ? { offers } : {};
}

function writeEvent(event: Event): Given<c.t10_event> {
  const kind = forms.kindOf(event, EVENTS, "a history holds the events of Total 10");
  const faceUp = event.type === "took" ? event.faceUp : event.type === "snatched";
  const isPublic = "card" in event && (event.type !== "took" || faceUp);
  return {
    kind,
    seat: "seat" in event ? event.seat : c.T10_NONE,
    slot: "slot" in event ? event.slot : c.T10_NONE,
    card: isPublic ? codeOrNone(event.card) : c.T10_NONE,
    face_up: faceUp,
    cards: "hand" in event ? packed(event.hand) : undefined,
    offers: Array(c.T10_MAX_PLAYERS).fill(c.T10_NONE),
  };
}

export function readView(view: c.t10_view, settings: RoundSettings, history: Event[]): View {
  const { rules, players, snatching, freshCards, maxTurns, first } = settings;
  const [middle, phase] = [view.middle.map(nameOrNull), item(PHASES, view.phase)];
  return {
    seat: forms.orNull(view.seat),
    hand: unpacked(view.hand),
    middle,
    openSlot: phase === "discard" ? view.slot : null,
    offered: phase === "offer" ? item(middle, view.slot) : null,
    offeredSlot: phase === "offer" ? view.slot : null,
    taken: nameOrNull(view.taken),
    phase,
    actor: forms.orNull(view.actor),
    turnSeat: view.turn_seat,
    turns: view.turns,
    known: view.known.slice(0, players).map(unpacked),
    scores: view.scores.slice(0, players),
    ...{ rules, players, snatching, freshCards, maxTurns, first, history },
    snatchers: forms.seatsIn(view.snatchers),
  };
}

/** The view with its history, as the core's calls take them. The core checks what it is worth. */
export function writeView(view: View): [Cell<c.t10_view>, Cell<c.t10_event>, number] {
  const seat = forms.seatOfView(view);
  if (!PHASES.includes(view.phase)) {
    throw new TypeError(
      `a view of Total 10 is wanted, as from round.view(seat), not ${brief(view)}`,
    );
  }
  onlyKeys("a view", view, VIEW);
  const written = Cell.of(c.t10_view, {
    rules: rulesetOf(view.rules).c.value,
    options: writeOptions(view),
    seat,
    phase: PHASES.indexOf(view.phase),
    actor: forms.orNone(view.actor),
    turn_seat: view.turnSeat,
    turns: view.turns,
    slot: forms.orNone(view.openSlot ?? view.offeredSlot),
    taken: codeOrNone(view.taken),
    snatchers: forms.bitsOf(view.snatchers),
    winner: c.T10_NONE,
    scores: view.scores,
    middle: view.middle.map(codeOrNone),
    hand: packed(view.hand),
    known: view.known.map(packed),
  });
  return [written, ...forms.writeHistory(view.history, writeEvent)];
}
