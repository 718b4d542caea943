/** The choices before a match. */
import { useEffect, useState } from "preact/hooks";
import { type ChineseTen, Total10Error } from "total10";
import { MIDDLE_SIZE, range, t10 } from "../engine.js";
import { Feedback, Fold, Menu, Segments, type Verdict } from "../parts/controls.js";
import { type Choice, PLAYERS, readChoice, rulesOf } from "../rules/choice.js";
import { HouseForm, TableForm, VariantForm } from "../rules/form.js";
import { InForce, tableRules } from "../rules/in-force.js";
import { flag, oneOf, queryOf } from "../shell/query.js";
import { remembered } from "../shell/storage.js";
import { t } from "../shell/words.js";
import { download, type Match } from "./saves.js";
import { GAMES, type GameName, LEVELS, LONGEST_NAME, type Seating, seatNames } from "./seating.js";
import { start, unreadable } from "./sitting.js";

const SCORINGS = ["pairs", "red"] as const;
const ROUNDS = range(1, 10);
const MOST_IN_CHINESE_TEN = 4;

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

function matchFor(chosen: Plan, seed: number): Match {
  const { game, players, rounds, scoring, snatching, fresh } = chosen;
  if (game === "chinese-ten") return new t10.chineseTen.Match(players, scoring, { rounds, seed });
  const rules = rulesOf(chosen);
  const supply = Object.values(t10.supply(rules)).reduce((sum, copies) => sum + copies);
  // Where no card stays out, fresh cards would be the same twelve again.
  const freshCards = fresh && supply > players * rules.handSize + MIDDLE_SIZE;
  return new t10.game.Match(players, rules, { rounds, snatching, freshCards, seed });
}

/** The engine's first deal builds its tables. That is better done while the person is choosing. */
function rehearse(chosen: Plan): void {
  try {
    const match = matchFor(chosen, 0);
    const { hand } = match.round.view(0);
    if ("rules" in match) t10.solve(hand, match.rules);
  } catch (error) {
    if (!(error instanceof Total10Error)) throw error; // The real deal says what is wrong.
  }
}

export function Setup({ onDone, mayReturn }: { onDone: () => void; mayReturn: boolean }) {
  const [names, setNames] = useState<string[]>([]);
  const [refusal, setRefusal] = useState<Verdict | null>(null);
  const [now, lost] = [plan.value, unreadable.value];
  const { game, players, people, level } = now;
  useEffect(() => rehearse(now), [game, now.variant]);
  const deal = (event: SubmitEvent) => {
    event.preventDefault();
    const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
    try {
      start(matchFor(now, seed), {
        names: seatNames(names, people, players),
        people,
        level,
        offers: "helpful",
        seed,
      });
      onDone();
    } catch (error) {
      if (!(error instanceof Total10Error)) throw error;
      setRefusal({ isRight: false, facts: error.facts });
    }
  };
  return (
    <form class="panel stack" onSubmit={deal}>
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
              value={names[seat] ?? ""}
              onInput={(event) =>
                setNames(Object.assign([...names], { [seat]: event.currentTarget.value }))
              }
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
          <TableForm choice={now} change={change} />
          <HouseForm choice={now} change={change} />
        </Fold>
      )}
      {game === "total10" && <InForce choice={now} more={tableRules(now.snatching, now.fresh)} />}
      <Feedback verdict={refusal} />
      {mayReturn && <p class="aside">{t("setup.replaces")}</p>}
      <div class="buttons">
        {mayReturn && (
          <button type="button" onClick={onDone}>
            {t("setup.return")}
          </button>
        )}
        <button type="submit" class="main">
          {t("setup.deal")}
        </button>
      </div>
    </form>
  );
}
