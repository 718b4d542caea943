import type { Exercises } from "total10";
import type { Work } from "./progress.js";

/** What each kind of puzzle is given. */
export interface Attempt<Kind extends Exercises.Kind> {
  puzzle: Exercises.Exercise<Kind>;
  work: Work;
  onWork: (work: Work) => void;
  onSolved: () => void;
}

/** A card with the number of its copy, as a word of the work. */
export const wordFor = (card: string, copy = 0) => `${card}${copy}`;
export const cardIn = (word: string) => word.slice(0, -1);

/** Whether `word` names one of the cards. Stored work may be damaged. */
export const isAmong = (word: string, cards: readonly string[]) =>
  Number(word.slice(-1)) < cards.filter((card) => card === cardIn(word)).length;
