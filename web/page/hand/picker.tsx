/** Every card of the deck, to tap. A phone shows one suit at a time, so that the cards stay large. */
import { useState } from "preact/hooks";
import { SUITS, suitOf } from "../engine.js";
import { Cards, colourOf } from "../parts/card.js";
import { SuitIcon } from "../parts/icons.js";
import { t } from "../shell/words.js";

interface PickerProps {
  /** The copies of each card that can still be added. */
  left: Record<string, number>;
  onPick: (card: string) => void;
}

export function Picker({ left, onPick }: PickerProps) {
  const [shown, show] = useState("c");
  const each = (card: string) => {
    const idle = (left[card] ?? 0) < 1;
    return { onTap: () => onPick(card), idle, mark: idle && ("spent" as const) };
  };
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
      </div>
      {SUITS.map((suit) => (
        <div key={suit} class={suit === shown ? "ranks shown" : "ranks"}>
          <Cards cards={Object.keys(left).filter((card) => suitOf(card) === suit)} each={each} />
        </div>
      ))}
    </fieldset>
  );
}
