/** Practise: one puzzle after another. The link repeats the one that shows. */
import { useMemo } from "preact/hooks";
import type { Exercises, Facts } from "total10";
import { t10 } from "../engine.js";
import { Segments } from "../parts/controls.js";
import { useLink } from "../shell/route.js";
import { say, t } from "../shell/words.js";
import { useReply } from "../work/ask.js";
import { Answers } from "./answer.js";
import { KINDS, LevelForm, readExercise, SET_SIZE, VARIANTS, writeExercise } from "./exercise.js";
import { FindGroups } from "./find-groups.js";
import { FindSum } from "./find-sum.js";
import { FindSwap } from "./find-swap.js";
import { exercise, finish, next, note, open, outcome, stars, turnTo, work } from "./progress.js";

function Puzzle({ puzzle }: { puzzle: Exercises.Exercise }) {
  const state = outcome();
  const attempt = { work: work(), onWork: note, onSolved: () => finish("solved") };
  const words = (part: string) =>
    (puzzle.facts.params[part] as Facts[]).map((sentence) => say(sentence)).join(" ");
  return (
    <section class="panel stack puzzle">
      <h2 tabIndex={-1}>{words("task")}</h2>
      <p class="aside">{words("rules")}</p>
      {puzzle.kind === "groups" && <FindGroups puzzle={puzzle} {...attempt} />}
      {puzzle.kind === "sum" && <FindSum puzzle={puzzle} {...attempt} />}
      {puzzle.kind === "swap" && <FindSwap puzzle={puzzle} {...attempt} />}
      <div aria-live="polite" class="feedback">
        {state === "told" && <Answers puzzle={puzzle} />}
        {state === "told" && <p class="aside">{t("practice.no_star")}</p>}
      </div>
      <div class="buttons">
        {!state && (
          <button type="button" onClick={() => finish("told")}>
            {t("practice.show")}
          </button>
        )}
        <button type="button" class={state ? "main" : ""} onClick={next}>
          {t("practice.next")}
        </button>
      </div>
    </section>
  );
}

export function PractiseScreen() {
  const { kind, level, seed, place } = exercise.value;
  const link = writeExercise(exercise.value);
  useLink(link, (query) => open(query ? readExercise(query) : exercise.value));
  const { value: set, isStale } = useReply("puzzles", kind, level, VARIANTS[level], {
    count: SET_SIZE,
    seed,
  });
  const posed = isStale ? undefined : set?.[place - 1];
  const shown = useMemo(() => posed && t10.exercises.Exercise.fromDict(posed), [posed]);
  return (
    <div class="columns" aria-busy={isStale}>
      <div class="stack">
        <Segments
          label={t("practice.kind")}
          value={kind}
          options={KINDS}
          name={(kind) => t("exercise.kind_name", { kind, target: 10 })}
          onChange={(kind) => turnTo({ kind })}
        />
        {shown ? (
          <Puzzle key={link} puzzle={shown} />
        ) : (
          <div class="panel puzzle">
            <h2 tabIndex={-1}>{t("practice.kind")}</h2>
          </div>
        )}
      </div>
      <section class="panel stack">
        <p class="stars">
          <span aria-hidden="true">{"★".repeat(Math.min(stars.value, 10))}</span>{" "}
          {t("practice.solved", { count: stars.value })}
        </p>
        <LevelForm level={level} onChange={(level) => turnTo({ level })} />
        <a class="button" href="#worksheet">
          {t("practice.worksheet")}
        </a>
      </section>
    </div>
  );
}
