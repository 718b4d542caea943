/** A keypad for a sum. Its keys are cards, each good for one use. */
import { useState } from "preact/hooks";
import { ExpressionError, Total10Error, type Variant } from "total10";
import { JOKER, t10 } from "../engine.js";
import { facts, t } from "../shell/words.js";
import { Cards } from "./card.js";
import { Feedback, type Verdict } from "./controls.js";
import { Icon } from "./icons.js";
import { Picker } from "./picker.js";

export const SIGNS: Record<Variant, string> = { plus: "+", minus: "+-", all: "+-*/()" };

export interface Key {
  text: string;
  card?: string;
  /** Tells two copies of a card apart. */
  copy?: number;
}

export const keyFor = (card: string, copy = 0): Key => ({
  text: String(t10.rank(card)),
  card,
  copy,
});

interface SumPadProps {
  /** Those of a puzzle, or a whole deck with the copies of each. */
  cards: string[] | Record<string, number>;
  keys: Key[];
  onKeys: (keys: Key[]) => void;
  /** The keys that it starts with have had their verdict. */
  isChecked?: boolean;
  variant: Variant;
  target: number;
  /** Gives the sum if it is right, and throws if not. */
  judge: (text: string) => string;
  onRight?: () => void;
}

function verdictOf({ judge, target, keys }: SumPadProps): Verdict {
  if (!keys.some((key) => key.card)) return { isRight: false, facts: facts("pad.empty") };
  try {
    const sum = judge(keys.map((key) => key.text).join(" "));
    return { isRight: true, facts: facts("pad.right", { sum: `${sum} = ${target}` }) };
  } catch (error) {
    if (!(error instanceof Total10Error)) throw error;
    const code =
      error instanceof ExpressionError && error.unreadable ? "sum.unreadable" : "pad.wrong";
    return { isRight: false, facts: facts(code, { fault: [error.facts] }) };
  }
}

export function SumPad(props: SumPadProps) {
  const { cards, keys, onKeys, variant, target, onRight } = props;
  const [checked, setChecked] = useState<Key[] | null>(props.isChecked ? keys : null);
  const isChecked = JSON.stringify(checked) === JSON.stringify(keys);
  const check = () => {
    setChecked(keys);
    if (verdictOf(props).isRight) onRight?.();
  };
  // A joker is asked for its number until another key is pressed.
  const [jokerAfter, askJoker] = useState<Key[] | null>(null);
  const type = (card: string, copy = 0) =>
    card === JOKER ? askJoker(keys) : onKeys([...keys, keyFor(card, copy)]);
  const names = Array.isArray(cards) ? cards : Object.keys(cards);
  const ranks = [...new Set(names.map((card) => t10.rank(card)))]
    .filter(Boolean)
    .sort((a, b) => a - b);
  const cardKey = (card: string, copy: number) => {
    const idle = keys.some((key) => key.card === card && key.copy === copy);
    return { onTap: () => type(card, copy), idle, mark: idle && ("spent" as const) };
  };
  const left = Object.entries(cards).map(([card, copies]) => [
    card,
    copies - keys.filter((key) => key.card === card).length,
  ]);
  const written = `${keys.map((key) => key.text).join(" ") || "…"} = ${target}`;
  return (
    <div class="pad stack">
      <output dir="ltr">{t("card.sum", { sum: written })}</output>
      {Array.isArray(cards) ? (
        <Cards cards={cards} each={cardKey} />
      ) : (
        <Picker left={Object.fromEntries(left)} onPick={type} />
      )}
      {jokerAfter === keys && (
        <fieldset class="stack">
          <legend>{t("pad.joker")}</legend>
          <div class="keys stand-ins" dir="ltr">
            {ranks.map(String).map((text) => (
              <button
                key={text}
                type="button"
                data-key={text}
                onClick={() => onKeys([...keys, { text, card: JOKER }])}
              >
                {text}
              </button>
            ))}
          </div>
        </fieldset>
      )}
      <div class="keys" dir="ltr">
        {[...SIGNS[variant]].map((text) => (
          <button
            key={text}
            type="button"
            data-key={text}
            onClick={() => onKeys([...keys, { text }])}
          >
            {t("card.sum", { sum: text })}
          </button>
        ))}
      </div>
      <div class="buttons">
        <button type="button" onClick={() => onKeys(keys.slice(0, -1))}>
          <Icon name="erase" />
          {t("pad.erase")}
        </button>
        <button type="button" onClick={() => onKeys([])}>
          {t("pad.clear")}
        </button>
        <button type="button" class="main" onClick={check}>
          {t("pad.check")}
        </button>
      </div>
      <Feedback verdict={isChecked ? verdictOf(props) : null} />
    </div>
  );
}
