import { Sum } from "../parts/hand.js";
import { Said, t } from "../shell/words.js";
import type { Puzzle } from "./puzzles.js";

export const taskOf = ({ kind, variant }: Puzzle) =>
  t("practice.task", { kind, signs: t("choice.signs", { variant }) });

export function Answer({ answer: { groups, take, discard } }: Puzzle) {
  return (
    <div class="answer">
      {take && (
        <span>
          <Said text={t("advice.take", { take, discard })} />
        </span>
      )}
      {groups.map(({ suit, expression }) => (
        <span key={suit} dir="ltr">
          <Said text={t("card.suit", { suit })} /> <Sum sum={expression} value={10} />
        </span>
      ))}
    </div>
  );
}
