/** All that may take long. The worker runs it, so that the page keeps answering. */
import type { ChineseTen, Facts, Game, Rules } from "total10";
import { t10, without } from "../engine.js";
import { analyse } from "../hand/analysis.js";
import { BOTS, type Seating } from "../play/seating.js";

export type View = Game.View | ChineseTen.View;
export type Move = Game.Move | ChineseTen.Move;

export interface Hint {
  move: Move;
  facts: Facts;
}

const MOST_LAPSES = 3;

function hint(view: View): Hint | null {
  const { best } = "phase" in view ? t10.game.suggest(view) : t10.chineseTen.suggest(view);
  return best && { move: best.move, facts: best.facts };
}

function botMove(level: Seating["level"], seed: bigint, view: View, moves: Move[]): Move {
  return "phase" in view
    ? t10.game.bots.make(BOTS[level], seed)(view, moves as Game.Move[])
    : t10.chineseTen.bots.make(BOTS[level], seed)(view, moves as ChineseTen.Move[]);
}

/** Whether the offered card brings a win closer, makes one more group, or is advised. */
function isWorthAsking(view: Game.View): boolean {
  const { hand, rules, offered } = view;
  if (!offered) return false;
  const gone = view.known.filter((_, seat) => seat !== view.seat).flat();
  const groups = (cards: string[]) => t10.solve(cards, rules).groups.length;
  const held = groups(hand);
  return (
    Object.hasOwn(t10.outs(hand, rules, { gone }), offered) ||
    hint(view)?.move.type === "snatch" ||
    hand.some((card) => groups([...without(hand, card), offered]) > held)
  );
}

/** The decisions that cost most. A chance that was missed again and again is told once. */
function review(record: unknown, seat: number) {
  const { decisions, loss } = t10.game.review(t10.game.Round.fromDict(record), seat);
  const wrong = decisions.filter(({ move, best }) => JSON.stringify(move) !== JSON.stringify(best));
  const lapses = wrong
    .sort(
      (a, b) =>
        Number(b.grade === "blunder") - Number(a.grade === "blunder") ||
        (b.loss ?? 0) - (a.loss ?? 0),
    )
    .filter(({ reason }, place) => wrong.findIndex((other) => other.reason === reason) === place)
    .slice(0, MOST_LAPSES);
  return { count: decisions.length, best: decisions.length - wrong.length, loss, lapses };
}

function partitions(hand: string[], rules: Rules, limit: number) {
  return t10.partitions(hand, rules, { start: 1, limit });
}

export const jobs = { analyse, botMove, hint, isWorthAsking, partitions, review };
export type Jobs = typeof jobs;
