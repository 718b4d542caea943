import { t } from "../shell/words.js";
import { Card, type CardProps, cardName } from "./card.js";

interface MiddleProps {
  /** By slot. */
  cards: readonly (string | null)[];
  /** The slot that waits for a card. */
  gap: number | null;
  each: (card: string | null, slot: number) => Partial<CardProps>;
}

export function Middle({ cards, gap, each }: MiddleProps) {
  return (
    <fieldset class="felt middle" dir="ltr" aria-label={t("table.middle")}>
      {cards.map((card, slot) =>
        slot === gap ? (
          <span key={slot} class="card gap" data-spot={`slot-${slot}`} />
        ) : (
          <Card
            key={slot}
            card={card}
            spot={`slot-${slot}`}
            label={t("table.slot", { place: slot + 1, card: cardName(card) })}
            {...each(card, slot)}
          />
        ),
      )}
    </fieldset>
  );
}
