import { t10, without } from "../engine.js";
import { Cards } from "../parts/card.js";
import { Feedback } from "../parts/controls.js";
import { Hand } from "../parts/hand.js";
import { facts, t } from "../shell/words.js";
import { type Attempt, cardIn, isAmong, wordFor } from "./attempt.js";

/** The work is the card to take and the one to lay. Either may be empty. */
export function FindSwap({ puzzle, work, onWork, onSolved }: Attempt<"swap">) {
  const after = ([take = "", discard = ""]: string[]) =>
    isAmong(take, puzzle.faceUp) && isAmong(discard, puzzle.cards)
      ? t10.solve([...without(puzzle.cards, cardIn(discard)), cardIn(take)], puzzle.rules)
      : null;
  const split = after(work);
  const choosing = (part: 0 | 1) => (card: string, copy: number) => {
    const word = wordFor(card, copy);
    const chosen = work[part] === word;
    const onTap = () => {
      const next = Object.assign(["", ""], work, { [part]: chosen ? "" : word });
      onWork(next);
      if (after(next)?.isWin) onSolved();
    };
    return { chosen, idle: !!split?.isWin, onTap };
  };
  const said = split?.facts
    ? facts("pad.wrong", { fault: [split.facts] })
    : facts("hands.wins", { target: 10 });
  return (
    <>
      <div class="felt up">
        <h3>{t("practice.face_up")}</h3>
        <Cards cards={puzzle.faceUp} each={choosing(0)} />
      </div>
      <div class="felt held">
        <h3>{t("mine.title")}</h3>
        {split?.isWin ? (
          <Hand cards={split.groups.flatMap((group) => group.cards)} groups={split.groups} />
        ) : (
          <Hand cards={puzzle.cards} each={choosing(1)} />
        )}
      </div>
      <Feedback verdict={split && { isRight: split.isWin, facts: said }} />
    </>
  );
}
