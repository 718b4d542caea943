/** Which puzzle is being practised. */
import { range } from "../engine.js";
import { Segments } from "../parts/controls.js";
import { oneOf } from "../shell/query.js";
import { t } from "../shell/words.js";

export const KINDS = ["groups", "sum", "swap"] as const;
export const LEVELS = [1, 2, 3] as const;
/** Each level brings more signs. */
export const VARIANTS = { 1: "plus", 2: "minus", 3: "all" } as const;
/** So many puzzles in a row are all different. */
export const SET_SIZE = 30;

export type Level = (typeof LEVELS)[number];

export interface Exercise {
  kind: (typeof KINDS)[number];
  level: Level;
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

export function LevelForm({ level, onChange }: { level: Level; onChange: (level: Level) => void }) {
  return (
    <Segments
      label={t("practice.level")}
      value={level}
      options={LEVELS}
      name={(level) => t("exercise.level_name", { level })}
      onChange={onChange}
    />
  );
}
