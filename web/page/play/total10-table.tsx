import { useMemo } from "preact/hooks";
import type { Game } from "total10";
import { t10, without } from "../engine.js";
import { Hand } from "../parts/hand.js";
import { Middle } from "../parts/middle.js";
import { t } from "../shell/words.js";
import { Held } from "./held.js";
import { isUp, Prompt } from "./prompt.js";
import { play, type Sitting } from "./sitting.js";

function questionFor({ offered, taken, seat, turnSeat }: Game.View): string {
  if (offered) return t(seat === null ? "table.ask_anyone" : "table.ask_snatch", { card: offered });
  return taken
    ? t("table.ask_lay", { card: taken, snatched: seat !== turnSeat })
    : t("table.ask_take");
}

export function Total10Table({ now, round }: { now: Sitting; round: Game.Round }) {
  const view = round.view(now.holder, { history: false });
  const moves = isUp(now) ? round.legalMoves({ seat: now.holder }) : [];
  const may = (type: Game.Move["type"]) => moves.some((move) => move.type === type);
  const advised = now.hint?.move;
  const advisedTake = advised?.type === "take" ? view.middle[advised.slot] : undefined;
  const laid = round.history.flatMap((event) => (event.type === "laid" ? [event.slot] : [])).at(-1);
  const isOffered = (slot: number) => may("snatch") && slot === view.offeredSlot;
  // The groups stay as they are while a card is on its way through the hand.
  const kept = without(view.hand, view.taken ?? "");
  const groups = useMemo(
    () => (kept.length ? t10.solve(kept, view.rules).groups : []),
    [kept.join(), view.rules],
  );
  const button = (type: "snatch" | "pass" | "refresh", look?: string) =>
    may(type) && (
      <button
        type="button"
        class={look}
        data-do={type}
        onClick={() => play(type === "refresh" ? { type } : { type, card: view.offered })}
      >
        {t("table.do", { type })}
      </button>
    );
  return (
    <>
      <Middle
        cards={view.middle}
        gap={view.openSlot}
        each={(card, slot) => ({
          mark: card === advisedTake ? "hint" : card && slot === laid ? "new" : false,
          idle: !may("take") && !isOffered(slot),
          onTap: () => play(isOffered(slot) ? { type: "snatch", card } : { type: "take", slot }),
        })}
      />
      <Prompt now={now} question={questionFor(view)}>
        {button("pass")}
        {button("snatch", "main")}
        {button("refresh")}
      </Prompt>
      <Held now={now}>
        <Hand
          cards={view.hand}
          groups={groups}
          target={view.rules.target}
          isSwapping={view.taken !== null}
          each={(card, copy) => ({
            spot: `held-${card}`,
            mark:
              advised?.type === "discard" && advised.card === card && !copy
                ? "hint"
                : !copy && card === view.taken && "new",
            idle: !moves.some((move) => move.type === "discard" && move.card === card),
            onTap: () => play({ type: "discard", card }),
          })}
        />
      </Held>
    </>
  );
}
