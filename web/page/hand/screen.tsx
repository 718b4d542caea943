/** My hand: help with the real cards on a real table. */
import { useMemo, useState } from "preact/hooks";
import { bySuit, t10, without } from "../engine.js";
import { Cards, cardName } from "../parts/card.js";
import { Feedback, Fold, Menu, type Verdict } from "../parts/controls.js";
import { Hand } from "../parts/hand.js";
import { Icon } from "../parts/icons.js";
import { type Key, OPERATIONS, SumPad } from "../parts/sum-pad.js";
import { PLAYERS, rulesOf } from "../rules/choice.js";
import { HouseForm, VariantForm } from "../rules/form.js";
import { InForce } from "../rules/in-force.js";
import { useLink } from "../shell/route.js";
import { facts, Said, say, t } from "../shell/words.js";
import { useReply } from "../work/ask.js";
import { Advice } from "./advice.js";
import type { Analysis } from "./analysis.js";
import { change, follow, isVisit, mayUndo, position, undo } from "./desk.js";
import { OtherWays } from "./other-ways.js";
import { Picker } from "./picker.js";
import { type Pile, type Position, roomIn, writePosition } from "./position.js";

function supplyFor(now: Position): Record<string, number> {
  try {
    return t10.supply(rulesOf(now));
  } catch {
    return {}; // The analysis says what is wrong with the rules.
  }
}

function verdictOn({ best, question, rules }: Analysis): Verdict | null {
  if (question === "lay") return null;
  return best.facts
    ? {
        isRight: false,
        facts: facts("mine.no_win", { penalty: best.penalty, fault: [best.facts] }),
      }
    : { isRight: true, facts: facts("hands.wins", { target: rules.target }) };
}

function judge(text: string, keys: Key[]): string {
  const { variant, target, whole } = position.value;
  const cards = keys.flatMap((key) => key.card ?? []);
  if (cards.length) return t10.check(text, cards, rulesOf(position.value));
  const numbers = keys.map((key) => Number(key.text)).filter(Boolean);
  const options = { operations: OPERATIONS[variant], wholeNumbers: whole && variant === "all" };
  return t10.arithmetic.check(text, numbers.length ? numbers : [target], target, options);
}

function Share() {
  const [copied, setCopied] = useState("");
  const link = `${location.href.split("#")[0]}#hand?${writePosition(position.value)}`;
  const copy = () =>
    navigator.clipboard?.writeText(link).then(
      () => setCopied(link),
      () => {},
    );
  return (
    <>
      <input
        readOnly
        dir="ltr"
        value={link}
        aria-label={t("mine.link")}
        onFocus={(event) => event.currentTarget.select()}
      />
      <button type="button" onClick={copy}>
        {t(copied === link ? "mine.copied" : "mine.copy")}
      </button>
    </>
  );
}

export function HandScreen() {
  const now = position.value;
  const [opened, open] = useState<Pile | null>(null);
  // An address without a query leads to the person's own hand.
  useLink(writePosition(now) || (isVisit.value ? "cards=" : ""), follow, isVisit.value);
  const { value, fault, isStale } = useReply("analyse", now);
  const isWhole = now.cards.length >= now.size;
  const isEmpty = now.cards.length + now.up.length + now.laid.length === 0;
  const analysis = isWhole ? value : null;
  const supply = useMemo(
    () => supplyFor(now),
    [now.players, now.deck, now.size, now.groups, now.target, now.variant],
  );
  const left = { ...supply };
  for (const card of [...now.cards, ...now.up, ...now.laid])
    if (card in left) left[card] = (left[card] ?? 0) - 1;

  const picking = opened ?? (isWhole ? null : "cards");
  const picker = (pile: Pile) =>
    picking === pile &&
    roomIn(pile, now) > 0 && (
      <Picker
        left={left}
        onPick={(card) => {
          change({ [pile]: [...now[pile], card] });
          if (pile !== "up") open(null);
        }}
      />
    );
  const removable = (pile: Pile) => (card: string) => ({
    onTap: () => change({ [pile]: without(now[pile], card) }),
    label: t("mine.remove", { card: cardName(card) }),
  });
  const adder = (pile: Pile) =>
    roomIn(pile, now) > 0 && (
      <button
        type="button"
        data-pile={pile}
        aria-expanded={picking === pile}
        onClick={() => open(picking === pile ? null : pile)}
      >
        <Icon name={picking === pile ? "done" : "add"} />
        {t("mine.add", { pile })}
      </button>
    );
  const isHeld = analysis && !without(analysis.hand, ...now.cards).length;

  return (
    <div class="columns" aria-busy={isStale}>
      <div class="stack">
        {isVisit.value && (
          <div class="notice visit">
            <p>{t("mine.visit")}</p>
            <a class="button" href="#hand">
              {t("mine.return")}
            </a>
          </div>
        )}
        <section class="panel stack">
          <div class="heading">
            <h2>
              {isWhole
                ? t("mine.title")
                : t("mine.tap", { count: now.cards.length, size: now.size })}
            </h2>
            <button
              type="button"
              class="quiet"
              aria-label={t("mine.undo")}
              title={t("mine.undo")}
              aria-disabled={!mayUndo.value}
              onClick={undo}
            >
              <Icon name="back" />
            </button>
            <button
              type="button"
              class="quiet"
              aria-disabled={isEmpty}
              onClick={() => {
                if (!isEmpty) change({ cards: [], up: [], laid: [] });
                open(null);
              }}
            >
              {t("mine.clear")}
            </button>
          </div>
          {!isWhole && picker("cards")}
          <div class="felt held">
            <Hand
              cards={now.cards}
              groups={isHeld ? analysis.best.groups : undefined}
              target={now.target}
              each={removable("cards")}
            />
          </div>
          <InForce choice={now} />
          <Feedback
            verdict={
              fault ? { isRight: false, facts: fault } : analysis ? verdictOn(analysis) : null
            }
          />
          {isWhole && (
            <div class="buttons">
              {adder("cards")}
              {adder("up")}
              {adder("laid")}
            </div>
          )}
          {isWhole && picking && picker(picking)}
          {(["up", "laid"] as const).map(
            (pile) =>
              now[pile].length > 0 && (
                <div key={pile} class={`felt ${pile}`}>
                  <h3>{t("mine.pile", { pile })}</h3>
                  <Cards cards={now[pile]} each={removable(pile)} />
                </div>
              ),
          )}
        </section>
        {analysis && <Advice analysis={analysis} />}
      </div>
      <div class="stack">
        <section class="panel stack">
          <VariantForm choice={now} change={change} />
          <Menu
            label={t("choice.players")}
            value={now.players}
            options={PLAYERS}
            onChange={(players) => change({ players })}
          />
          <Fold title={t("choice.house")}>
            <HouseForm choice={now} change={change} />
            {fault?.code.startsWith("rules.") && (
              <p class="verdict wrong">
                <Said text={say(fault)} />
              </p>
            )}
          </Fold>
        </section>
        {analysis && analysis.ways > 1 && (
          <OtherWays key={JSON.stringify([analysis.hand, analysis.rules])} analysis={analysis} />
        )}
        <div class="panel">
          <Fold title={t("mine.check")}>
            <SumPad
              key={`${now.cards} ${now.variant}`}
              cards={bySuit(now.cards)}
              variant={now.variant}
              target={now.target}
              judge={judge}
            />
          </Fold>
        </div>
        <div class="panel">
          <Fold title={t("mine.link")}>
            <Share />
          </Fold>
        </div>
      </div>
    </div>
  );
}
