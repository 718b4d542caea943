/** All that may take long. The worker runs it, so that the page keeps answering. */
import type { ChineseTen, Facts, Game, Rules } from "total10";
import { range, t10 } from "../engine.js";
import { analyse, otherWays } from "../hand/analysis.js";
import { BOTS, type Seating } from "../play/seating.js";

export type View = Game.View | ChineseTen.View;
export type Move = Game.Move | ChineseTen.Move;
export type Decision = Game.Decision | ChineseTen.Decision;

export interface Hint {
  move: Move;
  facts: Facts;
}

function hint(view: View): Hint | null {
  const { best } = "phase" in view ? t10.game.suggest(view) : t10.chineseTen.suggest(view);
  return best && { move: best.move, facts: best.facts };
}

function botMove(level: Seating["level"], seed: bigint, view: View, moves: Move[]): Move {
  return "phase" in view
    ? t10.game.bots.make(BOTS[level], seed)(view, moves as Game.Move[])
    : t10.chineseTen.bots.make(BOTS[level], seed)(view, moves as ChineseTen.Move[]);
}

const isWorthAsking = (view: Game.View) => t10.game.isWorthAsking(view);

const MOST_REVIEWS_KEPT = 100;
const reviews = new Map<string, Game.Review | ChineseTen.Review>();

function reviewOf(record: string, seat: number) {
  const { game, chineseTen } = t10;
  return JSON.parse(record).game === "chinese-ten"
    ? chineseTen.review(chineseTen.Round.fromDict(record), seat)
    : game.review(game.Round.fromDict(record), seat);
}

/** Roll-outs take seconds, and a review is looked at more than once. */
function review(record: string, seat: number) {
  const key = `${seat} ${record}`;
  const found = reviews.get(key) ?? reviewOf(record, seat);
  if (reviews.size >= MOST_REVIEWS_KEPT) reviews.clear();
  reviews.set(key, found);
  const decisions: Decision[] = found.decisions;
  const best = decisions.filter(({ grade }) => grade === "best").length;
  return { count: decisions.length, best, loss: found.loss, lapses: t10.game.lapses(decisions) };
}

const TRIAL_DEALS = 100;

/** Of the rounds that are over before anyone has moved. */
function shareOfDealtWins(players: number, rules: Rules): number {
  const rounds = range(1, TRIAL_DEALS).map((seed) => new t10.game.Round(players, rules, { seed }));
  return rounds.filter((round) => round.isOver).length / TRIAL_DEALS;
}

const { Exercise, make, worksheet } = t10.exercises;
const puzzles = (...asked: Parameters<typeof make>) => make(...asked).map(Exercise.toDict);

export const jobs = {
  shareOfDealtWins,
  puzzles,
  worksheet,
  analyse,
  botMove,
  hint,
  isWorthAsking,
  otherWays,
  review,
};
export type Jobs = typeof jobs;
