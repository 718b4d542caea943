/** What a child has done. A puzzle goes by its link. */
import { batch } from "@preact/signals";
import { keep, remembered } from "../shell/storage.js";
import { type Exercise, newSeed, readExercise, SET_SIZE, writeExercise } from "./exercise.js";

const MOST_FINISHED = 3000;
const MOST_BEGUN = 100;

/** What is chosen or typed so far, in order: signs, and cards with the number of their copy. */
export type Work = string[];
export type Outcome = "solved" | "told";

/** Lines of words, each under its first word. The latest is the last. */
function rememberedLines(name: string) {
  return remembered(
    name,
    (text) => text.split("\n").map((line) => line.split(" ")),
    (lines) => lines.map((words) => words.join(" ")).join("\n"),
    { followsTabs: true },
  );
}

export const exercise = remembered("exercise", readExercise, writeExercise, { followsTabs: true });
export const stars = remembered(
  "stars",
  (text) => (/^\d{1,9}$/.test(text) ? Number(text) : 0),
  String,
  {
    followsTabs: true,
  },
);
const [finished, begun] = [rememberedLines("finished"), rememberedLines("begun")];

const lineIn = (lines: string[][], link = writeExercise(exercise.value)) =>
  lines.find(([name]) => name === link)?.slice(1);

export const work = (): Work => lineIn(begun.value) ?? [];
export const outcome = () => lineIn(finished.value)?.[0] as Outcome | undefined;

export function note(words: Work): void {
  const link = writeExercise(exercise.value);
  const others = begun.value.filter(([name]) => name !== link);
  begun.value = [...others, [link, ...words]].slice(-MOST_BEGUN);
  keep("exercise", link); // Until now, a first puzzle's number was only drawn.
}

/** Only the first outcome of a puzzle counts. */
export function finish(how: Outcome): void {
  if (outcome()) return;
  batch(() => {
    note(work());
    finished.value = [...finished.value, [writeExercise(exercise.value), how]].slice(
      -MOST_FINISHED,
    );
    if (how === "solved") stars.value++;
  });
}

export function open(wanted: Exercise): void {
  batch(() => {
    exercise.value = wanted;
    note(work());
  });
}

export function next(): void {
  const now = exercise.value;
  open(
    now.place < SET_SIZE ? { ...now, place: now.place + 1 } : { ...now, seed: newSeed(), place: 1 },
  );
}

/** Each kind and level goes on where it was left. */
export function turnTo(changes: Partial<Pick<Exercise, "kind" | "level">>): void {
  const first = { ...exercise.value, ...changes, place: 1 };
  const course = `kind=${first.kind}&level=${first.level}&`;
  const [link] = begun.value.findLast(([name]) => name?.startsWith(course)) ?? [];
  try {
    open(link ? readExercise(link) : first);
  } catch {
    open(first); // The stored link is damaged.
  }
}
