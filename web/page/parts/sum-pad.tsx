/** A keypad for a sum. Its keys are cards, each good for one use, or else numbers. */
import { useState } from "preact/hooks";
import { ExpressionError, Total10Error, type Variant } from "total10";
import { range, t10 } from "../engine.js";
import { facts, t } from "../shell/words.js";
import { Cards } from "./card.js";
import { Feedback, type Verdict } from "./controls.js";
import { Icon } from "./icons.js";

export const OPERATIONS: Record<Variant, string> = { plus: "+", minus: "+-", all: "+-*/" };

export interface Key {
  text: string;
  card?: string;
  /** Tells two copies of a card apart. */
  copy?: string;
}

interface SumPadProps {
  cards: readonly string[];
  variant: Variant;
  target: number;
  /** Gives the sum if it is right, and throws if not. */
  judge: (text: string, keys: Key[]) => string;
  onRight?: () => void;
}

function verdictOf({ judge, target }: SumPadProps, keys: Key[]): Verdict {
  try {
    const sum = judge(keys.map((key) => key.text).join(" "), keys);
    return { isRight: true, facts: facts("pad.right", { sum: `${sum} = ${target}` }) };
  } catch (error) {
    if (!(error instanceof Total10Error)) throw error;
    const code =
      error instanceof ExpressionError && error.unreadable ? "sum.unreadable" : "pad.wrong";
    return { isRight: false, facts: facts(code, { fault: [error.facts] }) };
  }
}

export function SumPad(props: SumPadProps) {
  const [keys, setKeys] = useState<Key[]>([]);
  const [verdict, setVerdict] = useState<Verdict | null>(null);
  const change = (typed: Key[]) => {
    setKeys(typed);
    setVerdict(null);
  };
  const check = () => {
    const found = verdictOf(props, keys);
    setVerdict(found);
    if (found.isRight) props.onRight?.();
  };
  const button = (text: string) => (
    <button key={text} type="button" data-key={text} onClick={() => change([...keys, { text }])}>
      {t("card.sum", { sum: text })}
    </button>
  );
  const cardKey = (card: string, copy: string) => {
    const idle = keys.some((key) => key.copy === copy);
    const onTap = () => change([...keys, { text: String(t10.rank(card)), card, copy }]);
    return { onTap, idle, mark: idle && ("spent" as const) };
  };
  const written = `${keys.map((key) => key.text).join(" ") || "…"} = ${props.target}`;
  return (
    <div class="pad stack">
      <output dir="ltr">{t("card.sum", { sum: written })}</output>
      {props.cards.length ? (
        <Cards cards={props.cards} each={cardKey} />
      ) : (
        <div class="keys" dir="ltr">
          {range(1, 9).map(String).map(button)}
        </div>
      )}
      <div class="keys signs" dir="ltr">
        {[...OPERATIONS[props.variant], ...(props.variant === "all" ? "()" : "")].map(button)}
      </div>
      <div class="buttons">
        <button type="button" onClick={() => change(keys.slice(0, -1))}>
          <Icon name="erase" />
          {t("pad.erase")}
        </button>
        <button type="button" onClick={() => change([])}>
          {t("pad.clear")}
        </button>
        <button type="button" class="main" onClick={check}>
          {t("pad.check")}
        </button>
      </div>
      <Feedback verdict={verdict} />
    </div>
  );
}
