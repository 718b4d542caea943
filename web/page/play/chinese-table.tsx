import { useState } from "preact/hooks";
import type { ChineseTen } from "total10";
import { byRank } from "../engine.js";
import { Card, Cards } from "../parts/card.js";
import { t } from "../shell/words.js";
import { Held } from "./held.js";
import { isUp, Prompt } from "./prompt.js";
import { play, type Sitting } from "./sitting.js";

export function ChineseTable({ now, round }: { now: Sitting; round: ChineseTen.Round }) {
  const [lifted, lift] = useState<string | null>(null);
  const view = round.view(now.holder, { history: false });
  const moves = isUp(now) ? round.legalMoves() : [];
  const movesOf = (card: string | null) => moves.filter((move) => move.card === card);
  const inPlay = view.turned ?? (movesOf(lifted).length ? lifted : null);
  const advised = now.hint?.move.type === "play" ? now.hint.move : null;
  const make = (move?: ChineseTen.Move) => {
    lift(null);
    if (move) play(move);
  };
  const onTable = (card: string) => {
    const move = movesOf(inPlay).find(({ capture }) => capture === card);
    const mark = advised?.capture === card ? ("hint" as const) : move && ("new" as const);
    return { spot: `table-${card}`, idle: !move, mark, onTap: () => make(move) };
  };
  const inHand = (card: string) => ({
    spot: `held-${card}`,
    idle: !movesOf(card).length,
    chosen: card === inPlay,
    mark: advised?.card === card && ("hint" as const),
    onTap: () =>
      movesOf(card).length === 1 ? make(movesOf(card)[0]) : lift(card === lifted ? null : card),
  });
  return (
    <>
      <fieldset class="felt lying" dir="ltr" aria-label={t("table.table")}>
        <div class="stock">
          <Card card={view.turned} spot="stock" mark={!view.stockSize && !view.turned && "spent"} />
          {t("table.stock", { count: view.stockSize })}
        </div>
        <div data-spot="table">
          <Cards cards={byRank(view.table)} each={onTable} />
        </div>
      </fieldset>
      <Prompt
        now={now}
        question={inPlay ? t("table.ask_capture", { card: inPlay }) : t("table.ask_play")}
      />
      <Held now={now}>
        <Cards cards={byRank(view.hand)} each={inHand} />
      </Held>
    </>
  );
}
