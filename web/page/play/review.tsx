/** After a round of Total 10: the decisions that cost most, and what was better. */
import type { Game } from "total10";
import { range } from "../engine.js";
import { Fold } from "../parts/controls.js";
import { Hand } from "../parts/hand.js";
import { decimal, Said, say, t } from "../shell/words.js";
import { useReply } from "../work/ask.js";
import type { Sitting } from "./sitting.js";
import { nameAt } from "./story.js";

function moveName({ move, view }: Game.Decision): string {
  if (move.type === "discard") return t("move_name.lay", { card: move.card });
  if (move.type === "refresh") return t("move_name.refresh");
  if (move.type !== "take")
    return t(move.type === "pass" ? "move_name.pass" : "move_name.snatch", { card: view.offered });
  const card = view.middle[move.slot];
  return card ? t("move_name.take", { card }) : t("move_name.draw");
}

export function Reviews({ now, place, isOpen }: { now: Sitting; place: number; isOpen?: boolean }) {
  const round = now.match.played[place];
  if (!round || !("phase" in round)) return null;
  const alone = now.seating.people === 1;
  return (
    <>
      {range(0, now.seating.people - 1).map((seat) =>
        isOpen && alone ? (
          <Review key={seat} record={round.toDict()} seat={seat} />
        ) : (
          <Fold key={seat} title={t("review.title", { alone, name: nameAt(now, seat) })}>
            <Review record={round.toDict()} seat={seat} />
          </Fold>
        ),
      )}
    </>
  );
}

function Review({ record, seat }: { record: object; seat: number }) {
  const { value } = useReply("review", record, seat);
  if (!value?.count) return null;
  const { count, best, loss, lapses } = value;
  return (
    <section class="stack review">
      <p>
        {t("result.decisions", { count, best })}{" "}
        {!!loss && t("result.lost", { loss: decimal(loss, 1) })}
      </p>
      {lapses.map((lapse) => (
        <div key={lapse.reason} class="lapse stack small">
          <h3>
            <Said
              text={t("result.lapse", {
                turn: Math.floor(lapse.view.turns / lapse.view.players) + 1,
                move: moveName(lapse),
              })}
            />{" "}
            {lapse.grade && (
              <span class={`grade ${lapse.grade}`}>
                {t("result.grade", { grade: lapse.grade })}
              </span>
            )}
          </h3>
          <Hand cards={lapse.view.hand} />
          <p>
            <Said text={t("review.better", { reason: say(lapse.facts) })} />
          </p>
        </div>
      ))}
    </section>
  );
}
