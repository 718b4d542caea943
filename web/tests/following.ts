/** A round as the referee plays it, and the taps that tell My hand of it. */
import type { Game, Swap } from "total10";
import { t10 } from "./support.js";

/** What My hand shows. The cards of a hand are sorted, and a gap in the middle is "gap". */
interface Sight {
  hand: string[];
  middle: string[];
  gone: string[];
  advice: string;
  chance: string;
}

export interface Step {
  /** Selectors. One that starts with "?" is tapped only if it is there. */
  taps: string[];
  sight: Sight;
}

const ADVICE = "[data-do=advice]";
const naming = (card: string) => [
  `.tray [data-suit=${card.slice(-1)}]`,
  `.tray [data-card="${card}"]`,
];
const goneIn = (view: Game.View) => view.known.slice(1).flat().sort();

/** For seat 0, from what the referee says that it has seen and may do. */
function adviceIn(round: Game.Round): Swap | undefined {
  const view = round.view(0);
  const { hand, rules, players, snatching, freshCards } = view;
  const moves = round.legalMoves({ seat: 0 });
  const faceUp = view.middle.flatMap((card, slot) =>
    card && slot !== view.offeredSlot ? card : [],
  );
  const table = { faceUp, gone: goneIn(view), players, freshCards };
  if (!moves.length) return undefined;
  if (view.offered) return t10.rankSnatches(hand, view.offered, rules, table).options[0];
  if (view.phase === "take") return t10.suggest(hand, rules, { ...table, snatching }).options[0];
  return t10
    .rankDiscards(hand, rules, { ...table, snatching })
    .options.find(({ discard }) => moves.some((move) => "card" in move && move.card === discard));
}

function sightOf(round: Game.Round): Sight {
  const [view, advice] = [round.view(0), adviceIn(round)];
  return {
    hand: [...view.hand].sort(),
    middle: view.middle.map((card, slot) => (slot === view.openSlot ? "gap" : (card ?? "down"))),
    gone: goneIn(view),
    advice: advice?.reason ?? "",
    chance: advice?.forecast ? t10.percent(advice.forecast.win, 0) : "",
  };
}

/**
 * Seat 0 follows the advice two times in three, and otherwise plays as the other seats do. With a
 * seed that five divides it never does, so those rounds go the same way with any evaluator.
 */
export function follow(round: Game.Round, seed: number): Step[] {
  const bot = t10.game.bots.make("outs", seed);
  const taps = round.view(0).hand.flatMap(naming);
  const steps: Step[] = [];
  if (round.actor !== 0) taps.push("[data-do=theirs]");
  // The page cannot know who began, so it is told when the first turn of its own comes.
  let hasBegun = round.actor === 0;

  function discard(seat: number, card: string): void {
    const before = goneIn(round.view(0));
    round.apply({ type: "discard", card });
    const isStillHeld = before.includes(card) && before.length === goneIn(round.view(0)).length;
    if (seat && isStillHeld) taps.push("[data-do=held]");
    if (round.phase !== "offer") taps.push("?[data-do=stayed]");
  }

  function carryOut({ take, discard: card }: Swap, view: Game.View): void {
    taps.push(ADVICE);
    if (view.offered) round.apply({ type: "snatch" });
    else if (view.phase === "take") round.apply({ type: "take", slot: view.middle.indexOf(take) });
    if (take || view.phase === "discard") discard(0, card);
    else taps.push(...naming(round.view(0).taken ?? ""));
  }

  for (let decisions = 0; round.actor !== null; ) {
    const [seat, view] = [round.actor, round.view(round.actor)];
    if (!hasBegun && !view.turnSeat) taps.push("?[data-do=mine]");
    hasBegun ||= !view.turnSeat;
    if (taps.length) steps.push({ taps: taps.splice(0), sight: sightOf(round) });

    const advice = !seat && seed % 5 && decisions++ % 3 < 2 ? adviceIn(round) : undefined;
    const passes = view.offered && advice && advice.take === advice.discard;
    if (advice && !passes) {
      carryOut(advice, view);
      continue;
    }
    const moves = round.legalMoves();
    // With fresh cards, all are turned up as soon as may be.
    const turning = moves.find(
      (move) =>
        move.type === "refresh" ||
        (move.type === "take" && view.freshCards && !view.middle[move.slot]),
    );
    const move: Game.Move = passes ? { type: "pass" } : (turning ?? bot(view, moves));
    if (move.type === "discard") {
      taps.push(...(seat ? naming(move.card) : [`.held [data-card="${move.card}"]`]));
      discard(seat, move.card);
      continue;
    }
    round.apply(move);
    if (move.type === "refresh") taps.push("[data-do=refresh]");
    else if (move.type === "snatch")
      taps.push(seat ? "[data-do=snatched]" : `[data-spot=slot-${view.offeredSlot}]`);
    else if (move.type === "take") {
      taps.push(`[data-spot=slot-${move.slot}]`);
      if (!seat && !view.middle[move.slot]) taps.push(...naming(round.view(0).taken ?? ""));
    } else if (round.phase !== "offer") taps.push("[data-do=stayed]");
  }
  return steps;
}

/** Runs in the page, where a thousand taps take no longer than they must. Gives what it saw. */
export async function tapThrough(steps: Pick<Step, "taps">[]): Promise<Sight[]> {
  const all = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)];
  const cards = (pile: string) => all(`${pile} .card`).map((card) => card.dataset.card ?? "gap");
  const text = (selector: string) => all(selector)[0]?.textContent?.replace(/\s/g, " ") ?? "";
  async function settled() {
    await null; // The page draws what a tap did in a microtask.
    while (all("[aria-busy=true]").length) await new Promise((wake) => setTimeout(wake, 1));
  }
  const seen: Sight[] = [];
  for (const { taps } of steps) {
    for (const tap of taps) {
      const [control] = all(tap.replace("?", ""));
      if (!control && tap.startsWith("?")) continue;
      if (!control?.checkVisibility() || control.ariaDisabled === "true") return seen;
      control.click();
      await settled();
    }
    seen.push({
      hand: cards(".held").sort(),
      middle: cards(".middle"),
      gone: cards(".gone").sort(),
      advice: text(".advice"),
      chance: text(".options td"),
    });
  }
  return seen;
}
