import type { Exercises, Partition } from "total10";
import { t10, without } from "../engine.js";
import { Sum } from "../parts/hand.js";
import { Said, t } from "../shell/words.js";

function Groups({ groups }: Pick<Partition, "groups">) {
  return (
    <>
      {groups.map(({ suit, expression }) => (
        <span key={suit} dir="ltr">
          <Said text={t("card.suit", { suit })} /> <Sum sum={expression} value={10} />
        </span>
      ))}
    </>
  );
}

function each(puzzle: Exercises.Exercise) {
  if (puzzle.kind === "groups") return puzzle.answers.map(Groups);
  if (puzzle.kind === "sum") return puzzle.answers.map((sum) => <Sum sum={sum} value={10} />);
  return puzzle.answers.map(({ take, discard }) => (
    <>
      <span>
        <Said text={t("advice.take", { take, discard })} />
      </span>
      <Groups {...t10.solve([...without(puzzle.cards, discard), take], puzzle.rules)} />
    </>
  ));
}

/** Every right one, the easiest first. */
export function Answers({ puzzle }: { puzzle: Exercises.Exercise }) {
  return (
    <>
      {each(puzzle).map((answer, place) => (
        <div key={place} class="answer">
          {answer}
        </div>
      ))}
    </>
  );
}
