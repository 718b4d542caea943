import { useState } from "preact/hooks";
import type { Exercises, Partition, Suit } from "total10";
import { suitOf, t10, without } from "../engine.js";
import { Cards } from "../parts/card.js";
import { Feedback, type Verdict } from "../parts/controls.js";
import { Hand } from "../parts/hand.js";
import { facts, t } from "../shell/words.js";

interface Props {
  puzzle: Exercises.Exercise<"groups">;
  onSolved: () => void;
}

export function FindGroups({ puzzle, onSolved }: Props) {
  const [found, setFound] = useState<Partition["groups"]>([]);
  const [chosen, setChosen] = useState<string[]>([]);
  const [verdict, setVerdict] = useState<Verdict | null>(null);
  const grouped = found.flatMap((group) => group.cards);
  const left = puzzle.size - found.length;
  const check = () => {
    const cards = chosen.map((key) => key.slice(0, -1));
    const [first] = cards;
    if (!first) return setVerdict({ isRight: false, facts: facts("practice.choose") });
    const [expression, fault] = [t10.explain(cards, puzzle.rules), puzzle.check([cards]).facts];
    if (!expression)
      return setVerdict({ isRight: false, facts: facts("pad.wrong", { fault: [fault] }) });
    setFound([...found, { suit: suitOf(first) as Suit, cards, expression }]);
    setChosen([]);
    setVerdict({ isRight: true, facts: facts("practice.found", { left: left - 1 }) });
    if (left === 1) onSolved();
  };
  const each = (card: string, copy: number) => {
    const key = `${card}${copy}`;
    const idle = !left || found.some((group) => group.suit === suitOf(card));
    const onTap = () => {
      setChosen(chosen.includes(key) ? without(chosen, key) : [...chosen, key]);
      setVerdict(null);
    };
    return { idle, mark: idle && ("spent" as const), chosen: chosen.includes(key), onTap };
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
      <Feedback verdict={verdict} />
    </>
  );
}
