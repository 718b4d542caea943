import { Total10Error } from "total10";
import { t10 } from "../engine.js";
import { type Key, keyFor, SIGNS, SumPad } from "../parts/sum-pad.js";
import { type Attempt, cardIn, isAmong, wordFor } from "./attempt.js";

/** In the work, it follows a sum that was found right. */
const RIGHT = "!";

export function FindSum({ puzzle, work, onWork, onSolved }: Attempt<"sum">) {
  const { cards, rules } = puzzle;
  const keys = work.flatMap((word): Key[] => {
    if (isAmong(word, cards)) return [keyFor(cardIn(word), Number(word.slice(-1)))];
    return [...SIGNS[rules.variant]].includes(word) ? [{ text: word }] : [];
  });
  const words = (typed: Key[]) =>
    typed.map(({ card, copy, text }) => (card ? wordFor(card, copy) : text));
  const judge = (text: string) => {
    const { facts } = puzzle.check(text);
    if (facts) throw new Total10Error(facts);
    return t10.arithmetic.check(text, cards, rules.target, { useAll: false });
  };
  return (
    <SumPad
      cards={cards}
      keys={keys}
      onKeys={(typed) => onWork(words(typed))}
      isChecked={work.at(-1) === RIGHT}
      variant={rules.variant}
      target={rules.target}
      judge={judge}
      onRight={() => {
        onWork([...words(keys), RIGHT]);
        onSolved();
      }}
    />
  );
}
