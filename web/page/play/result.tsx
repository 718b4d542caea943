/** The end of a round: who won, the reviews, the scores and every hand. */
import { useEffect } from "preact/hooks";
import { range } from "../engine.js";
import { Hand } from "../parts/hand.js";
import { Heading } from "../shell/focus.js";
import { t } from "../shell/words.js";
import { Reviews } from "./review.js";
import type { Event } from "./saves.js";
import { ScoreSheet } from "./score-sheet.js";
import { nextRound, type Sitting } from "./sitting.js";
import { nameAt, tell } from "./story.js";

export function Result({ now, onNew }: { now: Sitting; onNew: () => void }) {
  useEffect(() => scrollTo(0, 0), []);
  const { match } = now;
  const { round } = match;
  const history: Event[] = round.history;
  const total10 = "result" in round ? round : null;
  const result = total10?.result;
  const wins = result?.partitions.filter((partition) => partition.isWin).length;
  const seats = range(0, match.players - 1).map(
    (step) => (step + (round.winner ?? 0)) % match.players,
  );
  const names = match.winners.map((seat) => nameAt(now, seat));
  return (
    <section class="panel stack result">
      <Heading>{tell(now, history.at(-1) as Event)}</Heading>
      {history[0]?.type === "called" && <p class="dealt">{t("result.dealt", { wins })}</p>}
      {match.isOver && <p class="verdict right">{t("result.won_match", { names })}</p>}
      <button type="button" class="main" data-do="next" onClick={match.isOver ? onNew : nextRound}>
        {t(match.isOver ? "table.new" : "result.next")}
      </button>
      <Reviews now={now} round={round} />
      <ScoreSheet now={now} />
      {result &&
        seats.map((seat) => (
          <div key={seat} class="felt small">
            <h3>
              <bdi>{nameAt(now, seat)}</bdi>
            </h3>
            <Hand
              cards={result.hands[seat] ?? []}
              groups={result.partitions[seat]?.groups}
              target={total10?.rules.target}
            />
          </div>
        ))}
    </section>
  );
}
