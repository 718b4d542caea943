/** A page of puzzles to print, and a page of their answers. */
import { useMemo } from "preact/hooks";
import { t10 } from "../engine.js";
import { Cards } from "../parts/card.js";
import { Hand } from "../parts/hand.js";
import { useLink } from "../shell/route.js";
import { t } from "../shell/words.js";
import { Answer, taskOf } from "./answer.js";
import { change, exercise, LevelForm, newSeed, readExercise, SEED } from "./exercise.js";
import { type Kind, type Level, type Puzzle, puzzle } from "./puzzles.js";

const PARTS: [Kind, number][] = [
  ["groups", 3],
  ["make", 6],
  ["swap", 3],
];

function sheet(level: Level, seed: number): Puzzle[][] {
  const random = t10.generator(seed);
  return PARTS.map(([kind, count]) => {
    const byRanks = new Map<string, Puzzle>();
    while (byRanks.size < count) {
      const found = puzzle(kind, level, random);
      byRanks.set(found.cards.map(t10.rank).join(), found);
    }
    return [...byRanks.values()];
  });
}

function Question({ kind, cards, faceUp }: Puzzle) {
  if (kind === "make")
    return (
      <div class="question" dir="ltr">
        <Cards cards={cards} />
        <span class="blank" />= 10
      </div>
    );
  return (
    <div class="question">
      <Hand cards={cards} />
      {kind === "swap" && (
        <div class="question">
          {t("mine.pile", { pile: "up" })}
          <Cards cards={faceUp} />
        </div>
      )}
    </div>
  );
}

export function Worksheet() {
  const { level, seed } = exercise.value;
  useLink(
    `level=${level}&seed=${seed}`,
    (query) => query && change({ ...readExercise(query), kind: exercise.value.kind }),
  );
  const parts = useMemo(() => sheet(level, seed), [level, seed]);
  const title = t("practice.sheet_title", { level: t("practice.level_name", { level }), seed });
  return (
    <div class="stack">
      <section class="panel stack unprinted">
        <LevelForm />
        <label class="field">
          {t("practice.seed")}
          <input
            inputMode="numeric"
            maxLength={9}
            defaultValue={seed}
            key={seed}
            onChange={({ currentTarget: input }) => {
              if (SEED.test(input.value.trim())) change({ seed: Number(input.value) });
              else input.value = String(seed);
            }}
          />
        </label>
        <div class="buttons">
          <button type="button" onClick={() => change({ seed: newSeed() })}>
            {t("practice.another")}
          </button>
          <button type="button" class="main" onClick={() => print()}>
            {t("practice.print")}
          </button>
        </div>
      </section>
      <article class="paper small">
        <h2>{title}</h2>
        <p class="question">
          {t("setup.name")}
          <span class="blank" />
        </p>
        {parts.map((puzzles, part) => (
          <section key={part} class={puzzles[0]?.kind}>
            <h3>{puzzles[0] && taskOf(puzzles[0])}</h3>
            <ol start={1 + parts.slice(0, part).flat().length}>
              {puzzles.map((each) => (
                <li key={each.cards.join()}>
                  <Question {...each} />
                </li>
              ))}
            </ol>
          </section>
        ))}
      </article>
      <article class="paper answers">
        <h2>{t("practice.answers", { title })}</h2>
        <ol>
          {parts.flat().map((each) => (
            <li key={each.cards.join()}>
              <Answer {...each} />
            </li>
          ))}
        </ol>
        <p class="aside">{t("practice.other_answers")}</p>
      </article>
    </div>
  );
}
