/** Practise: one puzzle after another. The link repeats the one that shows. */
import { useMemo, useState } from "preact/hooks";
import { t10 } from "../engine.js";
import { Segments } from "../parts/controls.js";
import { SumPad } from "../parts/sum-pad.js";
import { useLink } from "../shell/route.js";
import { t } from "../shell/words.js";
import { Answer, taskOf } from "./answer.js";
import { change, exercise, LevelForm, newSeed, readExercise, writeExercise } from "./exercise.js";
import { FindGroups } from "./find-groups.js";
import { FindSwap } from "./find-swap.js";
import { KINDS, type Puzzle, puzzle } from "./puzzles.js";

function Exercise({ puzzle, onSolved }: { puzzle: Puzzle; onSolved: () => void }) {
  const [state, setState] = useState<"open" | "solved" | "told">("open");
  const solved = () => {
    if (state !== "open") return;
    setState("solved");
    onSolved();
  };
  const { kind, cards, variant } = puzzle;
  return (
    <section class="panel stack">
      <h2>{taskOf(puzzle)}</h2>
      {kind === "groups" && <FindGroups puzzle={puzzle} onSolved={solved} />}
      {kind === "make" && (
        <SumPad
          cards={cards}
          variant={variant}
          target={10}
          judge={(text) => t10.check(text, cards, variant)}
          onRight={solved}
        />
      )}
      {kind === "swap" && <FindSwap puzzle={puzzle} onSolved={solved} />}
      <div aria-live="polite" class="feedback">
        {state === "told" && <Answer {...puzzle} />}
      </div>
      <div class="buttons">
        {state === "open" && (
          <button type="button" onClick={() => setState("told")}>
            {t("practice.show")}
          </button>
        )}
        <button
          type="button"
          class={state === "open" ? "" : "main"}
          onClick={() => change({ seed: newSeed() })}
        >
          {t("practice.next")}
        </button>
      </div>
    </section>
  );
}

export function PractiseScreen() {
  const [count, setCount] = useState(0);
  const { kind, level, seed } = exercise.value;
  const link = writeExercise(exercise.value);
  useLink(link, (query) => query && change(readExercise(query)));
  const shown = useMemo(() => puzzle(kind, level, t10.generator(seed)), [link]);
  return (
    <div class="columns">
      <div class="stack">
        <Segments
          label={t("practice.kind")}
          value={kind}
          options={KINDS}
          name={(kind) => t("practice.kind_name", { kind })}
          onChange={(kind) => change({ kind })}
        />
        <Exercise key={link} puzzle={shown} onSolved={() => setCount(count + 1)} />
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
