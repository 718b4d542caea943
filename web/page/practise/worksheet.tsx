/** A page of puzzles to print, and a page of their answers. */
import { useLayoutEffect, useRef } from "preact/hooks";
import { Feedback } from "../parts/controls.js";
import { oneOf } from "../shell/query.js";
import { useLink } from "../shell/route.js";
import { remembered } from "../shell/storage.js";
import { facts, language, t } from "../shell/words.js";
import { useReply } from "../work/ask.js";
import { LEVELS, type Level, LevelForm, newSeed, SEED, VARIANTS } from "./exercise.js";
import { exercise } from "./progress.js";

/** With the number as it was typed. */
interface Sheet {
  level: Level;
  number: string;
}

const writeSheet = ({ level, number }: Sheet) =>
  `level=${level}&seed=${encodeURIComponent(number)}`;

function readSheet(text: string): Sheet {
  const query = new URLSearchParams(text);
  return {
    level: oneOf(query, "level", LEVELS, 1),
    number: query.get("seed") ?? String(newSeed()),
  };
}

const kept = remembered<Sheet | null>(
  "sheet",
  (text) => (text ? readSheet(text) : null),
  (sheet) => (sheet ? writeSheet(sheet) : ""),
);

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
  // Until a sheet has been seen, it takes the level and the number of the puzzle.
  const sheet = kept.value ?? { level: exercise.value.level, number: String(exercise.value.seed) };
  const change = (changes: Partial<Sheet>) => {
    kept.value = { ...sheet, ...changes };
  };
  useLink(writeSheet(sheet), (query) => change(query ? readSheet(query) : {}));
  const isNumber = SEED.test(sheet.number.trim());
  const seed = isNumber ? Number(sheet.number) : 0;
  const { value, isStale } = useReply("worksheet", sheet.level, VARIANTS[sheet.level], {
    seed,
    language: language.value,
  });
  // No other sheet than the one asked for is ever there to be printed.
  const html = isNumber && !isStale && value;
  return (
    <div class="stack" aria-busy={isStale}>
      <section class="panel stack unprinted">
        <h2 tabIndex={-1}>{t("practice.worksheet")}</h2>
        <LevelForm level={sheet.level} onChange={(level) => change({ level })} />
        <label class="field">
          {t("practice.seed")}
          <input
            inputMode="numeric"
            dir="ltr"
            value={sheet.number}
            aria-invalid={!isNumber}
            onInput={(event) => change({ number: event.currentTarget.value })}
          />
        </label>
        <Feedback
          verdict={isNumber ? null : { isRight: false, facts: facts("practice.no_number") }}
        />
        <div class="buttons">
          <button type="button" onClick={() => change({ number: String(newSeed()) })}>
            {t("practice.another")}
          </button>
          <button type="button" class="main" aria-disabled={!html} onClick={() => html && print()}>
            {t("practice.print")}
          </button>
        </div>
      </section>
      {html && <Paper html={html} />}
    </div>
  );
}
