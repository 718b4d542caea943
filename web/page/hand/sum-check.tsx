/** Judges anyone's sum, so its keys are all the cards of the deck. */
import { useState } from "preact/hooks";
import { t10 } from "../engine.js";
import { type Key, SumPad } from "../parts/sum-pad.js";
import { type Choice, rulesOf } from "../rules/choice.js";

export function SumCheck({ choice, supply }: { choice: Choice; supply: Record<string, number> }) {
  const [keys, setKeys] = useState<Key[]>([]);
  const cards = keys.flatMap((key) => key.card ?? []);
  return (
    <SumPad
      cards={supply}
      keys={keys}
      onKeys={setKeys}
      variant={choice.variant}
      target={choice.target}
      judge={(text) => t10.check(text, cards, rulesOf(choice))}
    />
  );
}
