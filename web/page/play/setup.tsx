/** The choices before a match. */
import { useEffect, useMemo } from "preact/hooks";
import { type ChineseTen, type Facts, type Rules, Total10Error } from "total10";
import { MIDDLE_SIZE, range, t10 } from "../engine.js";
import { Feedback, Fold, Menu, Segments } from "../parts/controls.js";
import { type Choice, PLAYERS, readChoice, rulesOf } from "../rules/choice.js";
import { HouseForm, TableForm, VariantForm } from "../rules/form.js";
import { InForce, tableRules } from "../rules/in-force.js";
import { flag, oneOf, queryOf } from "../shell/query.js";
import { remembered } from "../shell/storage.js";
import { facts, t } from "../shell/words.js";
import { useReply } from "../work/ask.js";
import { rehearse } from "./rehearsal.js";
import { download, type Match } from "./saves.js";
import {
  GAMES,
  type GameName,
  LEVELS,
  LONGEST_NAME,
  nameGivenTwice,
  type Seating,
  seatNames,
} from "./seating.js";
import { start, unreadable } from "./sitting.js";

const SCORINGS = ["pairs", "red"] as const;
const ROUNDS = range(1, 10);
const MOST_IN_CHINESE_TEN = 4;
/** The share of rounds won at the deal, from which it spoils a match. */
const MANY_DEALT_WINS = 0.25;

interface Plan extends Choice {
  game: GameName;
  people: number;
  level: Seating["level"];
  rounds: number;
  scoring: ChineseTen.Scoring;
  snatching: boolean;
  fresh: boolean;
}

function readPlan(text: string): Plan {
  const query = new URLSearchParams(text);
  return {
    ...readChoice(query),
    game: oneOf(query, "game", GAMES, "total10"),
    people: oneOf(query, "people", range(1, 8), 1),
    level: oneOf(query, "level", LEVELS, "beginner"),
    rounds: oneOf(query, "rounds", ROUNDS, 3),
    scoring: oneOf(query, "scoring", SCORINGS, "pairs"),
    snatching: flag(query, "snatching", true),
    fresh: flag(query, "fresh", true),
  };
}

const plan = remembered("plan", readPlan, (chosen) => queryOf(chosen, readPlan("")));

function change(changes: Partial<Plan>): void {
  const wanted = { ...plan.value, ...changes };
  const players =
    wanted.game === "total10" ? wanted.players : Math.min(wanted.players, MOST_IN_CHINESE_TEN);
  plan.value = { ...wanted, players, people: Math.min(wanted.people, players) };
}

const names = remembered(
  "names",
  (text) => text.split("\n"),
  (given) => given.join("\n"),
  { followsTabs: true },
);

/** The rules of Total 10, and whether any card stays out under them; or why there can be no game. */
interface Weighed {
  rules?: Rules;
  mayRefresh: boolean;
  fault?: Facts;
}

function weigh(chosen: Plan): Weighed {
  if (chosen.game !== "total10") return { mayRefresh: false };
  try {
    const rules = rulesOf(chosen);
    const supply = Object.values(t10.supply(rules)).reduce((sum, copies) => sum + copies);
    // Where no card stays out, fresh cards would be the same twelve again.
    return { rules, mayRefresh: supply > chosen.players * rules.handSize + MIDDLE_SIZE };
  } catch (error) {
    if (!(error instanceof Total10Error)) throw error;
    return { mayRefresh: true, fault: error.facts };
  }
}

function matchFor(chosen: Plan, { rules, mayRefresh }: Weighed, seed: number): Match {
  const { game, players, rounds, scoring, snatching, fresh } = chosen;
  if (game === "chinese-ten") return new t10.chineseTen.Match(players, scoring, { rounds, seed });
  const freshCards = fresh && mayRefresh;
  return new t10.game.Match(players, rules, { rounds, snatching, freshCards, seed });
}

function DealtWins({ players, rules }: { players: number; rules: Rules }) {
  const { value: share = 0, isStale } = useReply("shareOfDealtWins", players, rules);
  const isMany = !isStale && share >= MANY_DEALT_WINS;
  const count = Math.round(10 * share);
  return (
    <Feedback
      verdict={isMany ? { isRight: false, facts: facts("setup.dealt_wins", { count }) } : null}
    />
  );
}

export function Setup({ onDone, mayReturn }: { onDone: () => void; mayReturn: boolean }) {
  const [now, lost] = [plan.value, unreadable.value];
  const { game, players, people, level } = now;
  const weighed = useMemo(() => weigh(now), [now]);
  const { rules, mayRefresh, fault } = weighed;
  const seated = seatNames(names.value, people, players);
  const twice = nameGivenTwice(seated);
  const refusal = fault ?? (twice && facts("setup.same_name", { name: twice }));
  const seating = (seed: number): Seating => ({
    names: seated,
    people,
    level,
    offers: "helpful",
    seed,
  });
  useEffect(
    () => void (fault || rehearse(matchFor(now, weighed, 0), seating(0))),
    [game, now.variant],
  );
  const deal = (event: SubmitEvent) => {
    event.preventDefault();
    if (refusal) return;
    const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
    start(matchFor(now, weighed, seed), seating(seed));
    onDone();
  };
  return (
    <form class="panel stack" onSubmit={deal}>
      <h2 tabIndex={-1}>{t("table.new")}</h2>
      {lost && (
        <div class="notice" role="alert">
          <p>{t(lost.fault)}</p>
          <button type="button" onClick={() => download(lost.text)}>
            {t("table.download")}
          </button>
        </div>
      )}
      <Segments
        label={t("setup.game")}
        value={game}
        options={GAMES}
        name={(game) => t("setup.game_name", { game })}
        onChange={(game) => change({ game })}
      />
      {game === "total10" ? (
        <VariantForm choice={now} change={change} />
      ) : (
        <Segments
          label={t("setup.scoring")}
          value={now.scoring}
          options={SCORINGS}
          name={(scoring) => t("setup.scoring_name", { scoring })}
          onChange={(scoring) => change({ scoring })}
        />
      )}
      {people < players && (
        <Segments
          label={t("setup.level")}
          value={level}
          options={LEVELS}
          name={(level) => t("setup.level_name", { level })}
          onChange={(level) => change({ level })}
        />
      )}
      <Menu
        label={t("choice.players")}
        value={players}
        options={game === "total10" ? PLAYERS : range(2, MOST_IN_CHINESE_TEN)}
        onChange={(players) => change({ players })}
      />
      <Menu
        label={t("setup.people")}
        value={people}
        options={range(1, players)}
        onChange={(people) => change({ people })}
      />
      {people > 1 &&
        range(0, people - 1).map((seat) => (
          <label key={seat} class="field">
            {t("names.player", { number: seat + 1 })}
            <input
              dir="auto"
              maxLength={LONGEST_NAME}
              placeholder={t("setup.name")}
              value={names.value[seat] ?? ""}
              aria-invalid={!!twice && seated[seat] === twice}
              onInput={(event) => {
                names.value = Object.assign([...names.value], {
                  [seat]: event.currentTarget.value,
                });
              }}
            />
          </label>
        ))}
      <Menu
        label={t("setup.rounds")}
        value={now.rounds}
        options={ROUNDS}
        onChange={(rounds) => change({ rounds })}
      />
      {game === "total10" && (
        <Fold title={t("choice.house")}>
          <TableForm choice={now} change={change} mayRefresh={mayRefresh} />
          <HouseForm choice={now} change={change} />
        </Fold>
      )}
      {game === "total10" && (
        <InForce choice={now} more={tableRules(now.snatching, now.fresh && mayRefresh)} />
      )}
      {rules && <DealtWins players={players} rules={rules} />}
      <Feedback verdict={refusal ? { isRight: false, facts: refusal } : null} />
      {mayReturn && <p class="aside">{t("setup.replaces")}</p>}
      <div class="buttons">
        {mayReturn && (
          <button type="button" onClick={onDone}>
            {t("setup.return")}
          </button>
        )}
        <button type="submit" class="main" aria-disabled={!!refusal}>
          {t("setup.deal")}
        </button>
      </div>
    </form>
  );
}
