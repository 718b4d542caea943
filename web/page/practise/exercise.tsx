/** What is being practised, on the screen and on paper alike. */

import { range } from "../engine.js";
import { Segments } from "../parts/controls.js";
import { oneOf } from "../shell/query.js";
import { remembered } from "../shell/storage.js";
import { t } from "../shell/words.js";

export const KINDS = ["groups", "sum", "swap"] as const;
const LEVELS = [1, 2, 3] as const;
/** Each level brings more signs. */
export const VARIANTS = { 1: "plus", 2: "minus", 3: "all" } as const;
/** So many puzzles in a row are all different. */
export const SET_SIZE = 30;

interface Exercise {
  kind: (typeof KINDS)[number];
  level: (typeof LEVELS)[number];
  seed: number;
  /** In the set of that seed, from 1. */
  place: number;
}

export const SEED = /^\d{1,9}$/;
export const newSeed = () => 1000 + Math.floor(Math.random() * 99_000);

export function readExercise(text: string): Exercise {
  const query = new URLSearchParams(text);
  const seed = query.get("seed") ?? String(newSeed());
  if (!SEED.test(seed)) throw new RangeError(`${seed} is no seed`);
  return {
    // Stored settings and shared links may have "make".
    kind: query.get("kind") === "make" ? "sum" : oneOf(query, "kind", KINDS, "groups"),
    level: oneOf(query, "level", LEVELS, 1),
    seed: Number(seed),
    place: oneOf(query, "place", range(1, SET_SIZE), 1),
  };
}

export const writeExercise = ({ kind, level, seed, place }: Exercise) =>
  `kind=${kind}&level=${level}&seed=${seed}&place=${place}`;

export const exercise = remembered("exercise", readExercise, writeExercise);

export function change(changes: Partial<Exercise>): void {
  exercise.value = { ...exercise.value, ...changes };
}

export function LevelForm() {
  return (
    <Segments
      label={t("practice.level")}
      value={exercise.value.level}
      options={LEVELS}
      name={(level) => t("exercise.level_name", { level })}
      onChange={(level) => change({ level })}
    />
  );
}
