/** What is being practised, on the screen and on paper alike. */
import { Segments } from "../parts/controls.js";
import { oneOf } from "../shell/query.js";
import { remembered } from "../shell/storage.js";
import { t } from "../shell/words.js";
import { KINDS, type Kind, LEVELS, type Level } from "./puzzles.js";

interface Exercise {
  kind: Kind;
  level: Level;
  seed: number;
}

export const SEED = /^\d{1,9}$/;
export const newSeed = () => 1000 + Math.floor(Math.random() * 99_000);

export function readExercise(text: string): Exercise {
  const query = new URLSearchParams(text);
  const seed = query.get("seed") ?? String(newSeed());
  if (!SEED.test(seed)) throw new RangeError(`${seed} is no seed`);
  return {
    kind: oneOf(query, "kind", KINDS, "groups"),
    level: oneOf(query, "level", LEVELS, 1),
    seed: Number(seed),
  };
}

export const writeExercise = ({ kind, level, seed }: Exercise) =>
  `kind=${kind}&level=${level}&seed=${seed}`;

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
      name={(level) => t("practice.level_name", { level })}
      onChange={(level) => change({ level })}
    />
  );
}
