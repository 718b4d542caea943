/** A page of puzzles to print, and a page of their answers. */
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { t10 } from "../engine.js";
import { useLink } from "../shell/route.js";
import { language, t } from "../shell/words.js";
import { change, exercise, LevelForm, newSeed, readExercise, SEED, VARIANTS } from "./exercise.js";

/** The library's own page, apart from this one's styles. The content policy bars a style element. */
function Paper({ html }: { html: string }) {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const root = host.current?.shadowRoot ?? host.current?.attachShadow({ mode: "open" });
    const [, css = "", body = ""] = /<style>(.*)<\/style>.*<body>(.*)<\/body>/s.exec(html) ?? [];
    const styles = new CSSStyleSheet();
    styles.replaceSync(css);
    if (root) Object.assign(root, { adoptedStyleSheets: [styles], innerHTML: body });
  }, [html]);
  return <div ref={host} />;
}

export function Worksheet() {
  const { level, seed } = exercise.value;
  useLink(
    `level=${level}&seed=${seed}`,
    (query) => query && change({ ...readExercise(query), kind: exercise.value.kind }),
  );
  const html = useMemo(
    () => t10.exercises.worksheet(level, VARIANTS[level], { seed, language: language.value }),
    [level, seed, language.value],
  );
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
      <Paper html={html} />
    </div>
  );
}
