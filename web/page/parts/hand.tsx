/** A hand as a player would lay it out: each group with its sum, and the spare cards by suit. */
import type { Partition } from "total10";
import { byRank, JOKER, SUITS, suitOf, WILD, without } from "../engine.js";
import { t } from "../shell/words.js";
import { type CardProps, Cards } from "./card.js";

interface HandProps {
  cards: readonly string[];
  /** Of all the cards or of some. */
  groups?: Partition["groups"] | undefined;
  target?: number;
  /** A card has just been taken, so what is left over is not known yet. */
  isSwapping?: boolean;
  /** Equal cards are numbered from 0, the spare ones first. */
  each?: (card: string, copy: number) => Partial<CardProps>;
}

export function Sum({ sum, value }: { sum: string; value: number }) {
  return (
    <span class="sum" dir="ltr">
      {t("card.sum", { sum: `${sum} = ${value}` })}
    </span>
  );
}

export function Hand({ cards, groups, target = 10, isSwapping, each }: HandProps) {
  const spare = without(cards, ...(groups ?? []).flatMap((group) => group.cards));
  const clusters = [null, ...SUITS, WILD].flatMap((suit) => [
    ...(groups ?? []).filter((group) => group.suit === suit),
    {
      suit,
      cards: byRank(spare.filter((card) => suitOf(card) === suit)),
      expression: null,
      jokers: [],
    },
  ]);
  const inOrder = [...clusters].sort((a, b) => Number(!!a.expression) - Number(!!b.expression));
  const copiesBefore = (cluster: (typeof clusters)[number], card: string) =>
    inOrder
      .slice(0, inOrder.indexOf(cluster))
      .flatMap((earlier) => earlier.cards)
      .filter((other) => other === card).length;
  return (
    <div class="hand" dir="ltr">
      {clusters
        .filter((cluster) => cluster.cards.length)
        .map((cluster, place) => (
          <div key={place} class={cluster.expression ? "cluster group" : "cluster"}>
            <Cards
              cards={cluster.cards}
              each={(card, copy) => ({
                standsFor: card === JOKER ? cluster.jokers?.[copy] : undefined,
                ...each?.(card, copy + copiesBefore(cluster, card)),
              })}
            />
            {cluster.expression ? (
              <Sum sum={cluster.expression} value={target} />
            ) : (
              groups && <span class="spare">{isSwapping ? "\u00a0" : t("hands.left_over")}</span>
            )}
          </div>
        ))}
    </div>
  );
}
