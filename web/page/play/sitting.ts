/** A match in play: whose move it is, the bots' moves, and taking a move back. */
import { signal } from "@preact/signals";
import type { Game } from "total10";
import { fly } from "../parts/flights.js";
import { notice } from "../shell/notice.js";
import { keyOf, remembered } from "../shell/storage.js";
import { ask } from "../work/ask.js";
import type { Hint, Move } from "../work/jobs.js";
import { flightsFor } from "./flights.js";
import { declinedIn, type Event, type Match, noteDeclined, restore, save } from "./saves.js";
import type { Seating } from "./seating.js";

export interface Sitting {
  match: Match;
  seating: Seating;
  /** The seat whose cards show; null while the phone is between people. */
  holder: number | null;
  /** The person who is to decide now. People who share the phone get an offer all at once. */
  asked: number | "anyone" | null;
  hint: Hint | null;
}

/** In milliseconds: how long a card flies, and the pause after it. */
export const PACES = { calm: 550, quick: 120 };
export const pace = remembered<keyof typeof PACES>(
  "pace",
  (text) => (text === "quick" ? text : "calm"),
  String,
);

export const sitting = signal<Sitting | null>(null);
/** A saved game that cannot be opened. It stays in storage until a new one starts. */
export const unreadable = signal<{ fault: string; text: string } | null>(null);

/** Counts the runs of `proceed`. Any but the latest stops. */
let run = 0;
let quietUntil = 0;

function update(changes: Partial<Sitting>): void {
  if (sitting.value) sitting.value = { ...sitting.value, ...changes };
}

function sit(match: Match, seating: Seating): void {
  const holder = seating.people === 1 ? 0 : null;
  sitting.value = { match, seating, holder, asked: null, hint: null };
  unreadable.value = null;
}

function reopen(): void {
  const saved = restore();
  halt();
  if (saved && "match" in saved) sit(saved.match, saved.seating);
  else [sitting.value, unreadable.value] = [null, saved];
}

function halt(): void {
  run++;
}

/** Whoever comes back to the table may be someone else. */
export function leave(): void {
  halt();
  const now = sitting.value;
  if (now) update({ asked: null, hint: null, holder: now.seating.people === 1 ? 0 : null });
}

export function start(match: Match, seating: Seating): void {
  match.notes.table = seating;
  sit(match, seating);
  save(match);
  // All get a look at the table before a bot moves.
  quietUntil = performance.now() + PACES[pace.value];
  proceed();
}

function make({ match, holder, seating }: Sitting, seat: number, move: Move): void {
  const { round } = match;
  const start = round.history.length;
  round.apply(move as never, { seat });
  const events = round.events(seat === holder ? seat : null, { start });
  const flown = fly(flightsFor(events, holder), PACES[pace.value]);
  if (flown) quietUntil = performance.now() + flown + PACES[pace.value];
  update({ asked: null, hint: null });
  // A bot that passed would pass again after a reload.
  if (move.type !== "pass" || seat < seating.people || round.isOver) save(match);
}

const passIn = ({ offered }: Game.View): Move => ({ type: "pass", card: offered });

/** The actor's move, if it is a bot's or not worth a question to a lone person. */
async function unasked({ match, seating }: Sitting, seat: number): Promise<Move | null> {
  const view = match.round.view(seat);
  if (seat < seating.people) {
    const { value } = await ask("isWorthAsking", view as Game.View);
    return value === false ? passIn(view as Game.View) : null;
  }
  const seed = match.botSeed(seating.seed);
  const { value } = await ask("botMove", seating.level, seed, view, match.round.legalMoves());
  if (!value) notice.value = "notice.broken";
  return value ?? null;
}

/** Plays on until a person must decide, or the round is over. */
export async function proceed(): Promise<void> {
  if (sitting.value?.asked !== null) return;
  const own = ++run;
  for (let now = sitting.value; now?.match.round.actor != null; now = sitting.value) {
    const { round } = now.match;
    const [seat, isOffer] = [now.match.round.actor, "phase" in round && round.phase === "offer"];
    const isPerson = seat < now.seating.people;
    if (isPerson && isOffer && now.seating.people > 1)
      return update({ asked: "anyone", holder: null });
    const move = isPerson && !isOffer ? null : await unasked(now, seat);
    const wait = move && move.type !== "pass" ? quietUntil - performance.now() : 0;
    if (wait > 0) await new Promise((wake) => setTimeout(wake, wait));
    if (own !== run) return;
    if (!move)
      return update({
        asked: isPerson ? seat : null,
        holder: isPerson && seat !== now.holder ? null : now.holder,
      });
    // A bot's move may be watched by all, so nobody's cards stay up.
    if (now.seating.people > 1 && move.type !== "pass") update({ holder: null });
    make(sitting.value as Sitting, seat, move);
  }
}

export function play(move: Move): void {
  const now = sitting.value;
  if (typeof now?.asked !== "number") return;
  if (move.type === "pass")
    noteDeclined(now.match.round, [...declinedIn(now.match.round), now.match.round.history.length]);
  make(now, now.asked, move);
  proceed();
}

/** The people who may still snatch the offered card. Everyone at the table knows who they are. */
export function claimants({ match: { round }, seating }: Sitting): number[] {
  return "snatchers" in round ? round.snatchers.filter((seat) => seat < seating.people) : [];
}

/** `seat` gets the phone, and with the hand in sight may still let the card lie. */
export function claim(seat: number): void {
  update({ asked: seat });
}

export function passAll(): void {
  const now = sitting.value;
  if (now?.asked !== "anyone") return;
  const pass = passIn(now.match.round.view(null, { history: false }) as Game.View);
  for (const seat of claimants(now)) make(now, seat, pass);
  proceed();
}

export function takePhone(seat: number): void {
  update({ holder: seat });
}

export async function askForHint(): Promise<void> {
  const [now, own] = [sitting.value, run];
  if (typeof now?.asked !== "number") return;
  const { value = null } = await ask("hint", now.match.round.view(now.holder));
  if (own === run) update({ hint: value });
}

/** Where the lone person's latest decision began, or -1. */
export function lastDecision({ match, seating }: Sitting): number {
  const begins = (event: Event) =>
    "seat" in event &&
    event.seat === 0 &&
    (event.type === "played"
      ? !event.fromStock
      : ["took", "snatched", "refreshed"].includes(event.type));
  return seating.people === 1
    ? Math.max(match.round.history.findLastIndex(begins), ...declinedIn(match.round))
    : -1;
}

export function takeBack(): void {
  const now = sitting.value;
  if (!now || lastDecision(now) < 0) return;
  const [{ round }, place] = [now.match, lastDecision(now)];
  round.rewind(place);
  noteDeclined(
    round,
    declinedIn(round).filter((each) => each < place),
  );
  start(now.match, now.seating);
}

export function nextRound(): void {
  const now = sitting.value;
  if (!now?.match.round.isOver || now.match.isOver) return;
  now.match.nextRound();
  start(now.match, now.seating);
}

let isOpen = false;

/** Replaying a record takes a moment, so it waits until the game is wanted. */
export function openSaved(): void {
  if (isOpen) return;
  isOpen = true;
  reopen();
  // Another tab has played on. This one follows, and leaves the bots' moves to it.
  addEventListener("storage", ({ key }) => key === keyOf("game") && reopen());
}
