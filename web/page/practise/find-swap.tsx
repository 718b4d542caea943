import { useState } from "preact/hooks";
import type { Exercises } from "total10";
import { t10, without } from "../engine.js";
import { Cards } from "../parts/card.js";
import { Feedback } from "../parts/controls.js";
import { Hand } from "../parts/hand.js";
import { facts, t } from "../shell/words.js";

type Swap = { take?: string; discard?: string };

interface Props {
  puzzle: Exercises.Exercise<"swap">;
  onSolved: () => void;
}

export function FindSwap({ puzzle, onSolved }: Props) {
  const [swap, setSwap] = useState<Swap>({});
  const after = ({ take, discard }: Swap) =>
    take && discard ? t10.solve([...without(puzzle.cards, discard), take], puzzle.rules) : null;
  const split = after(swap);
  const choosing = (part: keyof Swap) => (card: string) => ({
    chosen: swap[part] === card,
    idle: split?.isWin,
    onTap: () => {
      const next = { ...(split ? {} : swap), [part]: card };
      setSwap(next);
      if (after(next)?.isWin) onSolved();
    },
  });
  const said = split?.facts
    ? facts("pad.wrong", { fault: [split.facts] })
    : facts("hands.wins", { target: 10 });
  return (
    <>
      <div class="felt up">
        <h3>{t("practice.face_up")}</h3>
        <Cards cards={puzzle.faceUp} each={choosing("take")} />
      </div>
      <div class="felt held">
        <h3>{t("mine.title")}</h3>
        {split?.isWin ? (
          <Hand cards={split.groups.flatMap((group) => group.cards)} groups={split.groups} />
        ) : (
          <Hand cards={puzzle.cards} each={choosing("discard")} />
        )}
      </div>
      <Feedback verdict={split && { isRight: split.isWin, facts: said }} />
    </>
  );
}
