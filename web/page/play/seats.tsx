import { signed, t } from "../shell/words.js";
import { ANIMALS } from "./seating.js";
import { claimants, type Sitting } from "./sitting.js";
import { nameAt } from "./story.js";

export function Seats({ now }: { now: Sitting }) {
  const { match, seating } = now;
  const { round, totals } = match;
  const view = round.view(null, { history: false });
  // Whom the bots ask about an offer changes too fast to show, so the light stays with its layer.
  const layer = round.history.flatMap((event) => (event.type === "laid" ? event.seat : [])).at(-1);
  const unasked = "phase" in view && view.phase === "offer" ? layer : view.actor;
  const lit = now.asked === "anyone" ? claimants(now) : [now.asked ?? unasked];
  const points = (seat: number) =>
    "phase" in view
      ? signed(totals[seat] ?? 0)
      : (totals[seat] ?? 0) + (round.isOver ? 0 : (view.scores[seat] ?? 0));
  return (
    <ul class="seats" aria-label={t("choice.players")}>
      {seating.names.map((name, seat) => (
        <li key={seat} data-spot={`seat-${seat}`} aria-current={lit.includes(seat)}>
          <span class="face" aria-hidden="true">
            {seat < seating.people ? "🙂" : (ANIMALS[name] ?? "🤖")}
          </span>
          <bdi class="name">{nameAt(now, seat)}</bdi>
          <bdi class="points" dir="ltr">
            {points(seat)}
          </bdi>
        </li>
      ))}
    </ul>
  );
}
