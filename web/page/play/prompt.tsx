import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Said, say, t } from "../shell/words.js";
import { type Sitting, takePhone } from "./sitting.js";
import { nameAt } from "./story.js";

/** Whether the person who holds the phone is to decide. */
export const isUp = (now: Sitting) => now.isAsking && now.holder === now.match.round.actor;

/** What to do now. `question` and the buttons show only for the person who is up. */
export function Prompt({
  now,
  question,
  children,
}: {
  now: Sitting;
  question: string;
  children?: ComponentChildren;
}) {
  const heading = useRef<HTMLHeadingElement>(null);
  const seat = now.match.round.actor ?? 0;
  const name = nameAt(now, seat);
  const text = isUp(now)
    ? question
    : now.isAsking
      ? t("table.pass_phone", { name })
      : t("table.wait");
  // The card that had the focus may have left the screen.
  useEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, [text]);
  return (
    <div class={now.isAsking ? "prompt asking" : "prompt"}>
      <div role="status">
        <h2 ref={heading} tabIndex={-1}>
          <Said text={text} />
        </h2>
        {now.hint && (
          <p class="tip">
            <Said text={say(now.hint.facts)} />
          </p>
        )}
      </div>
      <div class="buttons">
        {isUp(now) && children}
        {now.isAsking && !isUp(now) && (
          <button type="button" class="main" data-do="show" onClick={() => takePhone(seat)}>
            {t("table.show_cards")}
          </button>
        )}
      </div>
    </div>
  );
}
