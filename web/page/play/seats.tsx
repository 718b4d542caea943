import { signed, t } from "../shell/words.js";
import { ANIMALS } from "./seating.js";
import type { Sitting } from "./sitting.js";
import { nameAt } from "./story.js";

export function Seats({ now }: { now: Sitting }) {
  const { match, seating } = now;
  const { round, totals } = match;
  const view = round.view(null, { history: false });
  // Who is asked about an offer changes too fast to show.
  const active = "phase" in view && view.phase === "offer" ? view.turnSeat : view.actor;
  const points = (seat: number) =>
    "phase" in view
      ? signed(totals[seat] ?? 0)
      : (totals[seat] ?? 0) + (round.isOver ? 0 : (view.scores[seat] ?? 0));
  return (
    <ul class="seats" aria-label={t("choice.players")}>
      {seating.names.map((name, seat) => (
        <li key={seat} data-spot={`seat-${seat}`} aria-current={seat === active}>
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
