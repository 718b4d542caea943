import { JOKER, suitOf, WILD } from "../engine.js";
import { t } from "../shell/words.js";
import { SuitIcon } from "./icons.js";

export interface CardProps {
  /** Null lies face down. */
  card: string | null;
  /** Makes it a button, which keeps its focus while it is `idle`. */
  onTap?: (() => void) | undefined;
  idle?: boolean;
  chosen?: boolean;
  mark?: "new" | "hint" | "spent" | "removable" | undefined | false;
  /** Names the place, for cards that fly from or to it. */
  spot?: string | undefined;
  label?: string;
  /** The rank of a joker in a group. */
  standsFor?: number | undefined;
}

export const cardName = (card: string | null, standsFor = 0) => {
  if (card === null) return t("card.face_down");
  if (card === JOKER) return t("card.joker", { rank: standsFor });
  return t("card.name", { rank: t("card.rank", { rank: card.slice(0, -1) }), suit: suitOf(card) });
};

export const colourOf = (suit: string) =>
  suit === WILD ? WILD : "dh".includes(suit) ? "red" : "black";

export function Card(props: CardProps) {
  const {
    card,
    onTap,
    idle,
    chosen,
    mark,
    spot,
    standsFor,
    label = cardName(card, standsFor),
  } = props;
  const shared = {
    class: `card ${card ? colourOf(suitOf(card)) : "down"} ${mark || ""}`,
    "aria-label": label,
    "data-card": card ?? "down",
    "data-spot": spot,
  };
  const face = card && (
    <>
      <span class="rank" aria-hidden="true">
        {card === JOKER ? (standsFor ?? "?") : card.slice(0, -1)}
      </span>
      <SuitIcon suit={suitOf(card)} />
    </>
  );
  if (!onTap)
    return (
      <span role="img" {...shared}>
        {face}
      </span>
    );
  return (
    <button
      type="button"
      {...shared}
      aria-disabled={idle}
      aria-pressed={chosen}
      onClick={idle ? undefined : onTap}
    >
      {face}
    </button>
  );
}

export function Cards({
  cards,
  each,
}: {
  cards: readonly string[];
  /** Equal cards are numbered from 0. */
  each?: (card: string, copy: number) => Partial<CardProps>;
}) {
  const copies = (card: string, end?: number) =>
    cards.slice(0, end).filter((other) => other === card).length;
  // When one of two equal cards goes, the other is drawn anew: it is not the one that was tapped.
  return (
    <div class="cards" dir="ltr">
      {cards.map((card, place) => (
        <Card
          key={`${card} ${copies(card, place)} of ${copies(card)}`}
          card={card}
          {...each?.(card, copies(card, place))}
        />
      ))}
    </div>
  );
}
