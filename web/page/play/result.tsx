/** The end of a round: who won, every hand, the scores and the reviews. */
import { useEffect, useRef } from "preact/hooks";
import { range } from "../engine.js";
import { Hand } from "../parts/hand.js";
import { signed, t } from "../shell/words.js";
import { Review } from "./review.js";
import { nextRound, type Sitting } from "./sitting.js";
import { nameAt } from "./story.js";

export function ScoreSheet({ now }: { now: Sitting }) {
  const { match } = now;
  const shown = (points = 0) => <bdi dir="ltr">{"rules" in match ? signed(points) : points}</bdi>;
  const finished = [...match.played].filter((round) => round.isOver).map((round) => round.scores);
  const latest = [...finished.entries()].slice(-4);
  return (
    <table class="sheet">
      <thead>
        <tr>
          <th scope="col">{t("result.round")}</th>
          {latest.map(([place]) => (
            <th key={place} scope="col">
              {place + 1}
            </th>
          ))}
          <th scope="col">{t("result.total")}</th>
        </tr>
      </thead>
      <tbody>
        {match.totals.map((total, seat) => (
          <tr key={seat}>
            <th scope="row">
              <bdi>{nameAt(now, seat)}</bdi>
            </th>
            {latest.map(([place, scores]) => (
              <td key={place}>{shown(scores[seat])}</td>
            ))}
            <td>
              <b>{shown(total)}</b>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Result({ now, onNew }: { now: Sitting; onNew: () => void }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  const { match, seating } = now;
  const { round } = match;
  const namesOf = (seats: number[]) => seats.map((seat) => nameAt(now, seat));
  const total10 = "result" in round ? round : null;
  const result = total10?.result;
  const headline = round.winners.length
    ? t("result.won_round", { names: namesOf(round.winners) })
    : t("result.nobody", { reason: result?.reason });
  const record = total10?.toDict();
  return (
    <>
      <section class="panel stack result">
        <h2 ref={heading} tabIndex={-1}>
          {headline}
        </h2>
        {match.isOver && (
          <p class="verdict right">{t("result.won_match", { names: namesOf(match.winners) })}</p>
        )}
        <ScoreSheet now={now} />
        <button
          type="button"
          class="main"
          data-do="next"
          onClick={match.isOver ? onNew : nextRound}
        >
          {t(match.isOver ? "table.new" : "result.next")}
        </button>
        {result?.partitions.map(({ groups }, seat) => (
          <div key={seat} class="felt small">
            <h3>
              <bdi>{nameAt(now, seat)}</bdi>
            </h3>
            <Hand cards={result.hands[seat] ?? []} groups={groups} target={total10?.rules.target} />
          </div>
        ))}
      </section>
      {record &&
        range(0, seating.people - 1).map((seat) => (
          <Review
            key={seat}
            record={record}
            seat={seat}
            title={t("review.title", { alone: seating.people === 1, name: nameAt(now, seat) })}
          />
        ))}
    </>
  );
}
