/** After a round: the decisions that cost most, and what was better. */
import { useMemo } from "preact/hooks";
import type { ChineseTen, Game } from "total10";
import { byRank, range } from "../engine.js";
import { Cards } from "../parts/card.js";
import { Fold } from "../parts/controls.js";
import { Hand } from "../parts/hand.js";
import { decimal, Said, say, t } from "../shell/words.js";
import { useReply } from "../work/ask.js";
import type { Decision } from "../work/jobs.js";
import type { Match } from "./saves.js";
import type { Sitting } from "./sitting.js";
import { nameAt } from "./story.js";

function inTotal10({ move, view }: Game.Decision) {
  const taken = move.type === "take" ? view.middle[move.slot] : null;
  const names = {
    discard: () => t("move_name.lay", move),
    refresh: () => t("move_name.refresh"),
    pass: () => t("move_name.pass", { card: view.offered }),
    snatch: () => t("move_name.snatch", { card: view.offered }),
    take: () => (taken ? t("move_name.take", { card: taken }) : t("move_name.draw")),
  };
  return { turn: Math.floor(view.turns / view.players) + 1, move: names[move.type]() };
}

function inChineseTen({ move, view }: ChineseTen.Decision) {
  const turned = view.history.filter(
    (event) => event.type === "turned" && event.seat === view.seat,
  );
  return {
    turn: turned.length + (view.turned ? 0 : 1),
    move: t(move.capture ? "chinese.play_on" : "chinese.play", { ...move }),
  };
}

function Lapse({ lapse }: { lapse: Decision }) {
  const { view, grade } = lapse;
  const made =
    "phase" in view
      ? inTotal10(lapse as Game.Decision)
      : inChineseTen(lapse as ChineseTen.Decision);
  return (
    <div class="lapse stack small">
      <h3>
        <Said text={t("result.lapse", made)} />{" "}
        <span class={`grade ${grade}`}>{t("result.grade", { grade })}</span>
      </h3>
      {"phase" in view ? (
        <Hand cards={view.hand} />
      ) : (
        <>
          <fieldset class="felt" aria-label={t("table.table")}>
            <Cards cards={byRank(view.table)} />
          </fieldset>
          <Cards cards={byRank(view.hand)} />
        </>
      )}
      <p>
        <Said text={t("review.better", { reason: say(lapse.facts) })} />
      </p>
    </div>
  );
}

interface ReviewProps {
  round: Match["round"];
  seat: number;
}

function useReview({ round, seat }: ReviewProps) {
  const record = useMemo(() => round.toText(), [round]);
  return useReply("review", record, seat);
}

function Summary(props: ReviewProps) {
  const { value, fault } = useReview(props);
  if (!value) return <>{fault ? say(fault) : t("result.reviewing")}</>;
  const { count, best, loss } = value;
  if (!count) return <>{t("result.no_choice")}</>;
  const lost = loss >= 0.05 ? ` ${t("result.lost", { loss: decimal(loss, 1) })}` : "";
  return <>{t("result.decisions", { count, best }) + lost}</>;
}

function Lapses(props: ReviewProps) {
  const { value } = useReview(props);
  return (
    <>
      {value?.lapses.map((lapse) => (
        <Lapse key={lapse.reason} lapse={lapse} />
      ))}
      {!!value?.count && !value.lapses.length && <p>{t("result.faultless")}</p>}
    </>
  );
}

/** Each person's, of a round that is over. Only a lone person's is worked out before it is opened. */
export function Reviews({ now, round }: { now: Sitting; round: Match["round"] }) {
  const alone = now.seating.people === 1;
  return (
    <>
      {range(0, now.seating.people - 1).map((seat) => {
        const summary = (
          <span class="summary" role="status">
            <Summary round={round} seat={seat} />
          </span>
        );
        const title = t("review.title", { alone, name: nameAt(now, seat) });
        return (
          <div key={seat} class="review">
            <Fold
              title={
                <>
                  {title} {alone && summary}
                </>
              }
            >
              {!alone && summary}
              <Lapses round={round} seat={seat} />
            </Fold>
          </div>
        );
      })}
    </>
  );
}
