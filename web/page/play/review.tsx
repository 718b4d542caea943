/** After a round of Total 10: the decisions that cost most, and what was better. */
import type { Game } from "total10";
import { Hand } from "../parts/hand.js";
import { decimal, Said, say, t } from "../shell/words.js";
import { useReply } from "../work/ask.js";

function moveName({ move, view }: Game.Decision): string {
  if (move.type === "discard") return t("move_name.lay", { card: move.card });
  if (move.type === "refresh") return t("move_name.refresh");
  if (move.type !== "take")
    return t(move.type === "pass" ? "move_name.pass" : "move_name.snatch", { card: view.offered });
  const card = view.middle[move.slot];
  return card ? t("move_name.take", { card }) : t("move_name.draw");
}

export function Review({ record, seat, title }: { record: object; seat: number; title: string }) {
  const { value } = useReply("review", record, seat);
  if (!value?.count) return null;
  const { count, best, loss, lapses } = value;
  return (
    <section class="panel stack review">
      <h2>{title}</h2>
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
