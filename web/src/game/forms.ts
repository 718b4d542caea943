/** Moves, events and views between their JavaScript and their C form. */
import { brief, isObject, item, LARGEST, onlyKeys, within } from "../base/arguments.js";
import { IllegalMove } from "../base/errors.js";
import { codeOf, codeOrNone, codesOf, nameOf, nameOrNull, packed, unpacked } from "../cards.js";
import { Cell, type Given } from "../core/layout.js";
import * as forms from "../engine/forms.js";
import type { Json } from "../engine/records.js";
import * as c from "../generated/abi.js";
import { rulesetOf } from "../rules.js";
import { solve } from "../solver.js";
import { type RoundSettings, writeOptions } from "./options.js";
import { ENDINGS, EVENTS, type Event, MOVES, type Move, PHASES, View, viewFields } from "./wire.js";

const VIEW_KEYS = Object.keys(viewFields(0, String));

export const readMove = ({ kind, slot, card }: c.t10_move) =>
  forms.ofKind<Move>(kind, MOVES, kind === c.T10_DISCARD ? { card: nameOf(card) } : { slot });

/** An answer stays tied to its card. */
export const readTiedMove = (move: c.t10_move): Move =>
  move.card === c.T10_NONE
    ? readMove(move)
    : ({ ...readMove(move), card: nameOf(move.card) } as Move);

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
  const { kind, seat, slot, face_up: faceUp } = event;
  const [card, hand] = [nameOrNull(event.card), unpacked(event.cards)];
  const known: Json = { seat, slot, card, faceUp, hand };
  if (kind === c.T10_CALLED) {
    known.sums = solve(hand, settings.rules).groups.map((group) => group.expression);
  } else if (kind === c.T10_ENDED) {
    const { ending, winner, scores } = table();
    known.reason = item(ENDINGS, ending - c.T10_BY_CALL);
    known.winner = forms.orNull(winner);
    known.scores = scores.slice(0, settings.players);
  }
  return forms.ofKind<Event>(kind, EVENTS, known);
}

export function secretOf(event: c.t10_event): object {
  if (event.kind === c.T10_TOOK) return { card: nameOf(event.card) };
  if (event.kind === c.T10_REFRESHED) return { middle: unpacked(event.cards) };
  const offers = event.offers.filter((seat) => seat !== c.T10_NONE);
  return offers.length ? { offers } : {};
}

export function writeEvent(event: Event): Given<c.t10_event> {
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

/** Wherever a view is wanted, its `toDict` will do. */
export const viewOf = (given: View) =>
  isObject(given) && "turn_seat" in given ? View.fromDict(given) : given;

/** As the advice on a hand has it, with an offered card apart from the middle. */
export function positionIn({ seat, hand, middle, known, rules, players, ...view }: View) {
  const faceUp = middle.flatMap((card, slot) => (card && slot !== view.offeredSlot ? [card] : []));
  const table = {
    faceUp: codesOf(faceUp),
    faceDown: middle.filter((card, slot) => !card && slot !== view.openSlot).length,
    gone: codesOf(known.filter((_, other) => other !== seat).flat()),
    play: { players, no_snatching: !view.snatching, fresh_cards: view.freshCards },
  };
  return { hand: codesOf(hand), ruleset: rulesetOf(rules), table };
}

/** The view with its history, for the core, which checks what it is worth. */
export function writeView(given: View): [Cell<c.t10_view>, Cell<c.t10_event>, number] {
  const view = viewOf(given);
  const seat = forms.seatOfView(view);
  if (!PHASES.includes(view.phase)) {
    throw new TypeError(
      `a view of Total 10 is wanted, as from round.view(seat), not ${brief(view)}`,
    );
  }
  onlyKeys("a view", view, VIEW_KEYS);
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
