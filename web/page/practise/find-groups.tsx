import { useState } from "preact/hooks";
import type { Suit } from "total10";
import { suitOf, t10, without } from "../engine.js";
import { Cards } from "../parts/card.js";
import { Feedback, type Verdict } from "../parts/controls.js";
import { Hand } from "../parts/hand.js";
import { facts, t } from "../shell/words.js";
import { type Attempt, cardIn, isAmong, wordFor } from "./attempt.js";

/** In the work, it follows each group that was found. */
const FOUND = "!";

export function FindGroups({ puzzle, work, onWork, onSolved }: Attempt<"groups">) {
  const parts = work
    .join(" ")
    .split(FOUND)
    .map((part) => part.split(" ").filter((word) => isAmong(word, puzzle.cards)));
  const chosen = parts.pop() ?? [];
  const found = parts.flatMap((words) => {
    const cards = words.map(cardIn);
    const [first] = cards;
    const expression = first && t10.explain(cards, puzzle.rules);
    return expression ? [{ suit: suitOf(first) as Suit, cards, expression }] : [];
  });
  const grouped = found.flatMap((group) => group.cards);
  const left = puzzle.size - found.length;

  const [refusal, setRefusal] = useState<{ work: string; verdict: Verdict } | null>(null);
  const check = () => {
    const cards = chosen.map(cardIn);
    if (cards.length && t10.explain(cards, puzzle.rules)) {
      onWork([...work, FOUND]);
      if (left === 1) onSolved();
      return;
    }
    const why = cards.length
      ? facts("pad.wrong", { fault: [puzzle.check([cards]).facts] })
      : facts("practice.choose");
    setRefusal({ work: work.join(), verdict: { isRight: false, facts: why } });
  };
  const praise =
    work.at(-1) === FOUND ? { isRight: true, facts: facts("practice.found", { left }) } : null;
  const each = (card: string, copy: number) => {
    const word = wordFor(card, copy);
    const idle = left < 1 || found.some((group) => group.suit === suitOf(card));
    const onTap = () => {
      setRefusal(null);
      onWork(chosen.includes(word) ? without(work, word) : [...work, word]);
    };
    return { idle, mark: idle && ("spent" as const), chosen: chosen.includes(word), onTap };
  };
  return (
    <>
      <div class="felt stack held">
        <Cards cards={without(puzzle.cards, ...grouped)} each={each} />
        {found.length > 0 && <Hand cards={grouped} groups={found} />}
      </div>
      {left > 0 && (
        <button type="button" class="main" onClick={check}>
          {t("practice.is_group", { left })}
        </button>
      )}
      <Feedback verdict={refusal?.work === work.join() ? refusal.verdict : praise} />
    </>
  );
}
