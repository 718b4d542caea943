/** Every card of the deck, to tap. A phone shows one suit at a time, so that the cards stay large. */
import { useState } from "preact/hooks";
import { SUITS, suitOf } from "../engine.js";
import { t } from "../shell/words.js";
import { Cards, colourOf } from "./card.js";
import { Icon, SuitIcon } from "./icons.js";

interface PickerProps {
  /** The copies of each card that can still be added. */
  left: Record<string, number>;
  onPick: (card: string) => void;
  onDone?: (() => void) | undefined;
}

export function Picker({ left, onPick, onDone }: PickerProps) {
  const [shown, show] = useState("c");
  const each = (card: string) => {
    const idle = (left[card] ?? 0) < 1;
    return { onTap: () => onPick(card), idle, mark: idle && ("spent" as const) };
  };
  const ofSuit = (suit: string) => Object.keys(left).filter((card) => suitOf(card) === suit);
  const suitless = Object.keys(left).filter((card) => !SUITS.some((suit) => suit === suitOf(card)));
  return (
    <fieldset class="picker" dir="ltr" aria-label={t("mine.picker")}>
      <div class="suits">
        {SUITS.map((suit) => (
          <button
            key={suit}
            type="button"
            class={colourOf(suit)}
            data-suit={suit}
            aria-label={t("form.suit", { suit })}
            aria-pressed={suit === shown}
            onClick={() => show(suit)}
          >
            <SuitIcon suit={suit} />
          </button>
        ))}
        {suitless.length > 0 && <Cards cards={suitless} each={each} />}
        {onDone && (
          <button type="button" class="main" aria-label={t("mine.done")} onClick={onDone}>
            <Icon name="done" />
          </button>
        )}
      </div>
      {SUITS.map((suit) => (
        <div
          key={suit}
          class={suit === shown ? "ranks shown" : "ranks"}
          style={{ "--row": Math.ceil(ofSuit(suit).length / 2) }}
        >
          <Cards cards={ofSuit(suit)} each={each} />
        </div>
      ))}
    </fieldset>
  );
}
