/** Practise: one puzzle after another. The link repeats the one that shows. */
import { useMemo, useState } from "preact/hooks";
import { type Exercises, type Facts, Total10Error } from "total10";
import { t10 } from "../engine.js";
import { Segments } from "../parts/controls.js";
import { type Key, SumPad } from "../parts/sum-pad.js";
import { useLink } from "../shell/route.js";
import { say, t } from "../shell/words.js";
import { Answers } from "./answer.js";
import {
  change,
  exercise,
  KINDS,
  LevelForm,
  newSeed,
  readExercise,
  SET_SIZE,
  VARIANTS,
  writeExercise,
} from "./exercise.js";
import { FindGroups } from "./find-groups.js";
import { FindSwap } from "./find-swap.js";

function judged(puzzle: Exercises.Exercise, text: string): string {
  const { facts } = puzzle.check(text);
  if (facts) throw new Total10Error(facts);
  return t10.arithmetic.check(text, puzzle.cards, 10, { useAll: false });
}

function next(): void {
  const { place } = exercise.value;
  change(place < SET_SIZE ? { place: place + 1 } : { seed: newSeed(), place: 1 });
}

function Exercise({ puzzle, onSolved }: { puzzle: Exercises.Exercise; onSolved: () => void }) {
  const [state, setState] = useState<"open" | "solved" | "told">("open");
  const [keys, setKeys] = useState<Key[]>([]);
  const solved = () => {
    if (state !== "open") return;
    setState("solved");
    onSolved();
  };
  const words = (part: string) =>
    (puzzle.facts.params[part] as Facts[]).map((sentence) => say(sentence)).join(" ");
  return (
    <section class="panel stack">
      <h2>{words("task")}</h2>
      <p class="aside">{words("rules")}</p>
      {puzzle.kind === "groups" && <FindGroups puzzle={puzzle} onSolved={solved} />}
      {puzzle.kind === "sum" && (
        <SumPad
          cards={puzzle.cards}
          keys={keys}
          onKeys={setKeys}
          variant={puzzle.rules.variant}
          target={10}
          judge={(text) => judged(puzzle, text)}
          onRight={solved}
        />
      )}
      {puzzle.kind === "swap" && <FindSwap puzzle={puzzle} onSolved={solved} />}
      <div aria-live="polite" class="feedback">
        {state === "told" && <Answers puzzle={puzzle} />}
      </div>
      <div class="buttons">
        {state === "open" && (
          <button type="button" onClick={() => setState("told")}>
            {t("practice.show")}
          </button>
        )}
        <button type="button" class={state === "open" ? "" : "main"} onClick={next}>
          {t("practice.next")}
        </button>
      </div>
    </section>
  );
}

export function PractiseScreen() {
  const [count, setCount] = useState(0);
  const { kind, level, seed, place } = exercise.value;
  const link = writeExercise(exercise.value);
  useLink(link, (query) => query && change(readExercise(query)));
  const set = useMemo(
    () => t10.exercises.make(kind, level, VARIANTS[level], { count: SET_SIZE, seed }),
    [kind, level, seed],
  );
  const shown = set[place - 1];
  return (
    <div class="columns">
      <div class="stack">
        <Segments
          label={t("practice.kind")}
          value={kind}
          options={KINDS}
          name={(kind) => t("exercise.kind_name", { kind, target: 10 })}
          onChange={(kind) => change({ kind })}
        />
        {shown && <Exercise key={link} puzzle={shown} onSolved={() => setCount(count + 1)} />}
      </div>
      <section class="panel stack">
        <LevelForm />
        <p class="stars">
          {"★".repeat(Math.min(count, 10))} {t("practice.solved", { count })}
        </p>
        <a class="button" href="#worksheet">
          {t("practice.worksheet")}
        </a>
      </section>
    </div>
  );
}
