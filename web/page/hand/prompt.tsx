/** What the table waits for, the advice, and a button for each thing that can happen next. */
import type { Swap } from "total10";
import { Icon } from "../parts/icons.js";
import { Said, say, t } from "../shell/words.js";
import { act } from "./act.js";
import { mayUndo, undo } from "./desk.js";
import { carryOut, maySnatch, othersMaySnatch, pickUp, refresh, stay, turnTo } from "./moves.js";
import { moveName } from "./options.js";
import { offerIn, type Position, stepOf } from "./position.js";

function questionIn(now: Position): string {
  const [{ cards, size, wait, taken, chain }, step] = [now, stepOf(now)];
  if (step === "enter" && cards.length >= size) return t("mine.removing");
  if (step === "enter") return t("mine.tap", { count: cards.length, size });
  if (step === "take") return t(wait ? "mine.their_turn" : "mine.my_turn");
  if (step === "name") return t("mine.drew");
  if (step === "watch") return t("mine.they_took", { card: taken, seen: taken !== null });
  if (step === "offer")
    return t("mine.laid", { card: offerIn(now), own: chain.at(-1) === offerIn(now) });
  return taken ? t("table.ask_lay", { card: taken, snatched: wait > 0 }) : t("mine.which_to_lay");
}

interface Deed {
  name: string;
  label: string;
  next: Position;
  isMain?: boolean;
}

function deedsIn(now: Position, advised: Swap | undefined): Deed[] {
  const [{ middle, slot, wait }, step] = [now, stepOf(now)];
  const deed = (name: string, next: Position, isMain = false) => [
    { name, label: t("mine.deed", { name }), next, isMain },
  ];
  const passes = step === "offer" && advised?.take === advised?.discard;
  const advice =
    advised && !passes
      ? [
          {
            name: "advice",
            label: moveName(advised, step),
            next: carryOut(now, advised),
            isMain: true,
          },
        ]
      : [];
  if (step === "offer" && slot !== null)
    return [
      ...advice,
      ...(passes && maySnatch(now) ? deed("snatch", pickUp(now, slot, "cards")) : []),
      ...(othersMaySnatch(now) ? deed("snatched", pickUp(now, slot, "gone")) : []),
      ...deed("stayed", stay(now), passes),
    ];
  if (step !== "take") return advice;
  const faceDown = middle.indexOf(null);
  return [
    ...advice,
    ...(wait && faceDown >= 0 ? deed("drew", pickUp(now, faceDown, "gone"), true) : []),
    ...(now.fresh && faceDown < 0 ? deed("refresh", refresh(now)) : []),
    ...(wait ? deed("mine", turnTo(now, "mine")) : deed("theirs", turnTo(now, "theirs"))),
  ];
}

interface PromptProps {
  now: Position;
  advised: Swap | undefined;
  /** Stands in for the step, while no move is to be made. */
  pause: { heading: string; button?: { label: string; onTap: () => void } } | null;
  isWin: boolean;
}

export function Prompt({ now, advised, pause, isWin }: PromptProps) {
  return (
    <section class={isWin ? "panel step won" : "panel step"} data-step={stepOf(now)}>
      <button
        type="button"
        class="quiet undo"
        aria-label={t("mine.undo")}
        title={t("mine.undo")}
        aria-disabled={!mayUndo.value}
        onClick={undo}
      >
        <Icon name="back" />
      </button>
      <div role="status">
        <h2 tabIndex={-1}>
          <Said text={pause?.heading ?? questionIn(now)} />
        </h2>
        {!pause && advised && (
          <p class="advice">
            <Said text={say(advised.facts)} />
          </p>
        )}
      </div>
      <div class="buttons">
        {pause?.button && (
          <button type="button" class="main" data-do="resume" onClick={pause.button.onTap}>
            {pause.button.label}
          </button>
        )}
        {!pause &&
          deedsIn(now, advised).map(({ name, label, next, isMain }) => (
            <button
              key={name}
              type="button"
              class={isMain ? "main" : undefined}
              data-do={name}
              onClick={() => act(next)}
            >
              <span>
                <Said text={label} />
              </span>
            </button>
          ))}
      </div>
    </section>
  );
}
