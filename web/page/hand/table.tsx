/** The middle, the hand and what the others hold. A tap on a card is the move that it can make. */
import type { Partition, Swap } from "total10";
import { bySuit } from "../engine.js";
import { type CardProps, Cards, cardName } from "../parts/card.js";
import { Hand } from "../parts/hand.js";
import { Middle } from "../parts/middle.js";
import { Said, t } from "../shell/words.js";
import { act } from "./act.js";
import { change } from "./desk.js";
import * as moves from "./moves.js";
import { faceUpIn, offerIn, type Position, stepOf } from "./position.js";

interface TableProps {
  now: Position;
  groups: Partition["groups"] | undefined;
  advised: Swap | undefined;
  /** A tap takes a card off the table, and is no move. */
  isRemoving: boolean;
}

const removable = (card: string, next: () => Position): Partial<CardProps> => ({
  mark: "removable",
  label: t("mine.remove", { card: cardName(card) }),
  onTap: () => change(next()),
});

export function Table({ now, groups, advised, isRemoving }: TableProps) {
  const step = stepOf(now);
  // Face down, the card to lay is not known yet; and to lay a card back, the hand stays as it is.
  const swap = advised?.take && advised.take !== advised.discard ? advised : undefined;
  const toLay = (step === "lay" ? advised : swap)?.discard;
  const toTake = step === "take" && advised ? now.middle.indexOf(advised.take) : swap && now.slot;

  const inMiddle = (card: string | null, slot: number): Partial<CardProps> => {
    if (isRemoving) return card ? removable(card, () => moves.turnDown(now, slot)) : {};
    const isOffered = step === "offer" && slot === now.slot;
    const taker = step === "take" && now.wait ? "gone" : "cards";
    return {
      mark: slot === toTake ? "hint" : isOffered && "new",
      idle: step !== "take" && !(isOffered && moves.maySnatch(now)),
      onTap: () => act(moves.pickUp(now, slot, taker)),
    };
  };
  const inHand = (card: string, copy: number): Partial<CardProps> => {
    if (isRemoving) return removable(card, () => moves.strike(now, "cards", card));
    return {
      spot: copy ? undefined : `held-${card}`,
      mark: !copy && (card === toLay ? "hint" : card === now.taken && step === "lay" && "new"),
      idle: step === "lay" ? !moves.mayLay(now, card) : card !== toLay,
      onTap: () => act(swap ? moves.carryOut(now, swap) : moves.lay(now, card)),
    };
  };
  const withOthers = (card: string) =>
    isRemoving ? removable(card, () => moves.strike(now, "gone", card)) : { spot: `gone-${card}` };

  return (
    <>
      {(step !== "enter" || faceUpIn(now).length > 0 || offerIn(now)) && (
        <Middle cards={now.middle} gap={offerIn(now) ? null : now.slot} each={inMiddle} />
      )}
      <fieldset class="felt held" aria-label={t("mine.title")}>
        <Hand cards={now.cards} groups={groups} target={now.target} each={inHand} />
      </fieldset>
      {(now.gone.length > 0 || now.doubt) && (
        <div class={isRemoving ? "gone" : "gone small"}>
          {now.gone.length > 0 && <h3>{t("mine.gone")}</h3>}
          <Cards cards={bySuit(now.gone)} each={withOthers} />
          {now.doubt && !isRemoving && (
            <button type="button" data-do="held" onClick={() => change(moves.stillHeld(now))}>
              <span>
                <Said text={t("mine.still_held", { card: now.doubt })} />
              </span>
            </button>
          )}
        </div>
      )}
    </>
  );
}
