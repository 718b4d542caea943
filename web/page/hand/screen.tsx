/** My hand: follows a round at a real table, and advises one player. */
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Partition } from "total10";
import { t10, without } from "../engine.js";
import { Feedback, Fold, Menu, type Verdict } from "../parts/controls.js";
import { Icon } from "../parts/icons.js";
import { Picker } from "../parts/picker.js";
import { PLAYERS, rulesOf } from "../rules/choice.js";
import { HouseForm, TableForm, VariantForm } from "../rules/form.js";
import { InForce, tableRules } from "../rules/in-force.js";
import { Heading } from "../shell/focus.js";
import { useLink } from "../shell/route.js";
import { facts, Said, say, t } from "../shell/words.js";
import { useReply } from "../work/ask.js";
import type { Analysis } from "./analysis.js";
import { change, follow, isVisit, position } from "./desk.js";
import { name, outOfSight } from "./moves.js";
import { Options } from "./options.js";
import { OtherWays } from "./other-ways.js";
import { faceUpIn, NO_CARDS, type Position, stepOf, writePosition } from "./position.js";
import { Prompt } from "./prompt.js";
import { Share } from "./share.js";
import { SumCheck } from "./sum-check.js";
import { Table } from "./table.js";

function supplyFor(now: Position): Record<string, number> {
  try {
    return t10.supply(rulesOf(now));
  } catch {
    return {}; // The analysis says what is wrong with the rules.
  }
}

function verdictOn({ best: { facts: fault, penalty }, step }: Analysis): Verdict | null {
  if (step === "lay" || !fault) return null;
  return { isRight: false, facts: facts("mine.no_win", { penalty, fault: [fault] }) };
}

/** So that the hand does not fall apart while the next analysis is on its way. */
function groupsStillIn(cards: string[], { groups }: Partition): Partition["groups"] {
  let rest = cards;
  return groups.filter((group) => {
    const isHeld = !without(group.cards, ...rest).length;
    if (isHeld) rest = without(rest, ...group.cards);
    return isHeld;
  });
}

function Tray({ title, ...picker }: { title: string } & Parameters<typeof Picker>[0]) {
  // The question and the advice are at the top, and the tray must not cover them.
  useEffect(() => scrollTo(0, 0), []);
  return (
    <section class="tray">
      <Heading>{title}</Heading>
      <Picker {...picker} />
    </section>
  );
}

export function HandScreen() {
  const now = position.value;
  // An address without a query leads to the person's own hand.
  useLink(writePosition(now) || (isVisit.value ? "cards=" : ""), follow, isVisit.value);
  const reply = useReply("analyse", now);
  const { value: analysis, fault } = reply.isStale ? ({} as Partial<typeof reply>) : reply;
  const { players, variant, whole, target, size, groups, deck, jokers } = now;
  const rules = [players, variant, whole, target, size, groups, deck, jokers].join();
  const supply = useMemo(() => supplyFor(now), [rules]);

  // A tool stays open only while the hand is the same and no move is under way.
  const [tool, setTool] = useState<{ name: "add" | "remove"; hand: string } | null>(null);
  const step = stepOf(now);
  const isAtRest = step === "take" || step === "offer";
  const mayAdd = isAtRest && now.middle.includes(null);
  const holds = tool?.hand === `${now.cards} ${now.slot}` && (mayAdd || tool.name === "remove");
  const opened = holds ? tool.name : null;
  useEffect(() => void (holds || setTool(null)), [holds]);
  const open = (name: "add" | "remove", slot = now.slot) =>
    setTool({ name, hand: `${now.cards} ${slot}` });
  const close = () => setTool(null);
  const toolButton = (name: "add" | "remove", isUsable: boolean) => (
    <button
      type="button"
      data-tool={name}
      aria-expanded={opened === name}
      aria-disabled={!isUsable}
      onClick={() => isUsable && (opened === name ? close() : open(name))}
    >
      <Icon name={name} />
      {t("mine.tool", { name })}
    </button>
  );

  const left = outOfSight(now, supply);
  const isWin = !!analysis?.best.isWin && step !== "lay";
  const isMistaken = !!fault && !fault.code.startsWith("rules.");
  const isEmpty = !now.cards.length && !faceUpIn(now).length && !now.gone.length;
  const clear = () => isEmpty || change(NO_CARDS);
  const pause =
    opened === "remove"
      ? { heading: t("mine.removing"), button: { label: t("mine.done"), onTap: close } }
      : fault
        ? { heading: say(fault) }
        : isWin
          ? {
              heading: t("hands.wins", { target }),
              button: { label: t("mine.again"), onTap: clear },
            }
          : null;
  const isNaming = step === "name" || step === "watch" || now.cards.length < size;
  const advised = analysis?.options[0];

  return (
    <div class="columns" aria-busy={reply.isStale}>
      <div class="stack board">
        {isVisit.value && (
          <div class="notice visit">
            <p>{t("mine.visit")}</p>
            <a class="button" href="#hand">
              {t("mine.return")}
            </a>
          </div>
        )}
        <Prompt now={now} advised={advised} pause={pause} isWin={isWin} />
        <Table
          now={now}
          groups={
            reply.value && step !== "enter" ? groupsStillIn(now.cards, reply.value.best) : undefined
          }
          advised={advised}
          isRemoving={opened === "remove" || step === "enter" || isMistaken}
        />
        {(isNaming || opened === "add") && Object.keys(left).length > 0 && (
          <Tray
            title={t("mine.which", { step })}
            left={left}
            onPick={(card) => {
              change(name(now, card, left[card] ?? 0));
              if (opened) open(opened, null);
            }}
            onDone={isNaming ? undefined : close}
          />
        )}
        <div class="buttons tools">
          {step !== "enter" && toolButton("add", mayAdd)}
          {step !== "enter" && toolButton("remove", isAtRest)}
          <button type="button" aria-disabled={isEmpty} onClick={clear}>
            <Icon name="erase" />
            {t("mine.clear")}
          </button>
        </div>
        <InForce choice={now} more={tableRules(now.snatching, now.fresh)} />
        <Feedback verdict={analysis ? verdictOn(analysis) : null} />
        {analysis && <Options analysis={analysis} />}
      </div>
      <div class="stack">
        <section class="panel stack">
          <VariantForm choice={now} change={change} />
          <Menu
            label={t("choice.players")}
            value={players}
            options={PLAYERS}
            onChange={(players) => change({ players })}
          />
          <Fold title={t("choice.house")}>
            <TableForm choice={now} change={change} />
            <HouseForm choice={now} change={change} />
            {fault && !isMistaken && (
              <p class="verdict wrong">
                <Said text={say(fault)} />
              </p>
            )}
          </Fold>
        </section>
        {reply.value && step !== "enter" && (
          <OtherWays key={`${reply.value.hand} ${rules}`} analysis={reply.value} />
        )}
        <div class="panel">
          <Fold title={t("mine.check")}>
            <SumCheck key={rules} choice={now} supply={supply} />
          </Fold>
        </div>
        <div class="panel">
          <Fold title={t("mine.link")}>
            <Share now={now} />
          </Fold>
        </div>
      </div>
    </div>
  );
}
