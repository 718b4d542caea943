import { useState } from "preact/hooks";
import { type Facts, type Partition, type Suit, Total10Error } from "total10";
import { suitOf, t10, without } from "../engine.js";
import { Cards } from "../parts/card.js";
import { Feedback, type Verdict } from "../parts/controls.js";
import { Hand } from "../parts/hand.js";
import { facts, t } from "../shell/words.js";
import type { Puzzle } from "./puzzles.js";

function whyNot(cards: string[], { variant }: Puzzle): Facts {
  const isOneSuit = new Set(cards.map(suitOf)).size === 1;
  try {
    if (variant === "plus" || !isOneSuit)
      t10.check(cards.map(t10.rank).join(" + "), cards, variant);
  } catch (error) {
    if (error instanceof Total10Error) return error.facts;
  }
  return facts("practice.no_group", { cards });
}

export function FindGroups({ puzzle, onSolved }: { puzzle: Puzzle; onSolved: () => void }) {
  const [found, setFound] = useState<Partition["groups"]>([]);
  const [chosen, setChosen] = useState<string[]>([]);
  const [verdict, setVerdict] = useState<Verdict | null>(null);
  const grouped = found.flatMap((group) => group.cards);
  const left = puzzle.answer.groups.length - found.length;
  const check = () => {
    const cards = chosen.map((key) => key.slice(0, -1));
    const [first] = cards;
    if (!first) return setVerdict({ isRight: false, facts: facts("practice.choose") });
    const expression = t10.explain(cards, puzzle.variant);
    if (!expression)
      return setVerdict({
        isRight: false,
        facts: facts("pad.wrong", { fault: [whyNot(cards, puzzle)] }),
      });
    setFound([...found, { suit: suitOf(first) as Suit, cards, expression }]);
    setChosen([]);
    setVerdict({ isRight: true, facts: facts("practice.found", { left: left - 1 }) });
    if (left === 1) onSolved();
  };
  const each = (card: string, key: string) => {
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
