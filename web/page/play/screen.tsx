/** Play: a match against bots, or with the phone going round. */
import { useEffect, useState } from "preact/hooks";
import { Fold, Segments } from "../parts/controls.js";
import { Icon } from "../parts/icons.js";
import { choiceOf } from "../rules/choice.js";
import { InForce, tableRules } from "../rules/in-force.js";
import { Said, t } from "../shell/words.js";
import { ChineseTable } from "./chinese-table.js";
import { isUp } from "./prompt.js";
import { Result } from "./result.js";
import { Reviews } from "./review.js";
import { download } from "./saves.js";
import { ScoreSheet } from "./score-sheet.js";
import { Seats } from "./seats.js";
import { Setup } from "./setup.js";
import {
  askForHint,
  lastDecision,
  leave,
  openSaved,
  pace,
  proceed,
  type Sitting,
  sitting,
  takeBack,
} from "./sitting.js";
import { story } from "./story.js";
import { Total10Table } from "./total10-table.js";

const LATEST_TOLD = 3;

function Log({ now }: { now: Sitting }) {
  return (
    <>
      <ScoreSheet now={now} />
      <ol>
        {story(now).map((line, place) => (
          <li key={place}>
            <Said text={line} />
          </li>
        ))}
      </ol>
    </>
  );
}

function Table({ now, onNew }: { now: Sitting; onNew: () => void }) {
  useEffect(() => {
    proceed();
    addEventListener("focus", proceed);
    return () => {
      removeEventListener("focus", proceed);
      leave();
    };
  }, []);
  const { match } = now;
  const { round } = match;
  return (
    <div class="columns">
      <div class="stack board">
        <Seats now={now} />
        <div class="story" role="log" hidden={round.isOver}>
          {story(now, LATEST_TOLD).map((line, place, lines) => (
            <p key={`${line} ${lines.slice(0, place).includes(line) && place}`}>
              <Said text={line} />
            </p>
          ))}
        </div>
        {round.isOver ? (
          <Result now={now} onNew={onNew} />
        ) : "phase" in round ? (
          <Total10Table now={now} round={round} />
        ) : (
          <ChineseTable now={now} round={round} />
        )}
        <div class="buttons">
          {!round.isOver && (
            <button
              type="button"
              aria-disabled={!isUp(now)}
              onClick={() => isUp(now) && askForHint()}
            >
              <Icon name="hint" />
              {t("table.hint")}
            </button>
          )}
          {now.seating.people === 1 && (
            <button type="button" aria-disabled={lastDecision(now) < 0} onClick={takeBack}>
              <Icon name="back" />
              {t("table.take_back")}
            </button>
          )}
        </div>
        {"rules" in match && (
          <InForce
            choice={choiceOf(match.rules, match.players)}
            more={tableRules(match.options.snatching, match.options.freshCards)}
          />
        )}
      </div>
      <section class="panel stack">
        <h2>{t("table.round", { number: match.played.length, rounds: match.options.rounds })}</h2>
        {"rules" in match && (
          <p class="aside">
            {t("table.goal", {
              groups: match.rules.groups,
              target: match.rules.target,
              signs: t("choice.signs", { variant: match.rules.variant }),
            })}
          </p>
        )}
        <Fold title={t("table.log")}>
          <Log now={now} />
        </Fold>
        {match.played.slice(0, -1).map((past, place) => (
          <Fold key={place} title={t("result.review_of", { number: place + 1 })}>
            <Reviews now={now} round={past} />
          </Fold>
        ))}
        <Segments
          label={t("table.pace")}
          value={pace.value}
          options={["calm", "quick"] as const}
          name={(pace) => t("table.pace_name", { pace })}
          onChange={(chosen) => {
            pace.value = chosen;
          }}
        />
        <div class="buttons">
          <button type="button" onClick={() => download(JSON.stringify(match.toDict()))}>
            {t("table.download")}
          </button>
          <button type="button" onClick={onNew}>
            {t("table.new")}
          </button>
        </div>
      </section>
    </div>
  );
}

export function PlayScreen() {
  const [isChoosing, choose] = useState(() => {
    openSaved();
    return false;
  });
  const now = sitting.value;
  const show = (choosing: boolean) => {
    choose(choosing);
    scrollTo(0, 0);
  };
  if (now && !isChoosing) return <Table now={now} onNew={() => show(true)} />;
  return <Setup onDone={() => show(false)} mayReturn={!!now && !now.match.isOver} />;
}
