import { signed, t } from "../shell/words.js";
import type { Sitting } from "./sitting.js";
import { nameAt } from "./story.js";

const MOST_ABREAST = 4;

/** A row for every finished round, as on paper. */
export function ScoreSheet({ now }: { now: Sitting }) {
  const { match } = now;
  const cells = (scores: number[]) =>
    scores.map((points, seat) => (
      <td key={seat}>
        <bdi dir="ltr">{"rules" in match ? signed(points) : points}</bdi>
      </td>
    ));
  return (
    <table class={match.players > MOST_ABREAST ? "sheet crowded" : "sheet"}>
      <thead>
        <tr>
          <th scope="col">{t("result.round")}</th>
          {match.totals.map((_, seat) => (
            <th key={seat} scope="col">
              <bdi>{nameAt(now, seat)}</bdi>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {[...match.played]
          .filter((round) => round.isOver)
          .map((round, place) => (
            <tr key={place}>
              <th scope="row">{place + 1}</th>
              {cells(round.scores)}
            </tr>
          ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{t("result.total")}</th>
          {cells(match.totals)}
        </tr>
      </tfoot>
    </table>
  );
}
