import type { ComponentChildren } from "preact";
import { Heading } from "../shell/focus.js";
import { Said, say, t } from "../shell/words.js";
import { claim, claimants, passAll, type Sitting, takePhone } from "./sitting.js";
import { nameAt } from "./story.js";

/** Whether the person who holds the phone is to decide. */
export const isUp = (now: Sitting) => now.holder !== null && now.asked === now.holder;

/** What to do now. `question` shows for whoever is asked, and the buttons for the person who is up. */
export function Prompt({
  now,
  question,
  children,
}: {
  now: Sitting;
  question: string;
  children?: ComponentChildren;
}) {
  const { asked } = now;
  const awaited = typeof asked === "number" && !isUp(now) ? asked : null;
  const text =
    awaited !== null
      ? t("table.pass_phone", { name: nameAt(now, awaited) })
      : asked === null
        ? t("table.wait")
        : question;
  return (
    <div class={asked === null ? "prompt" : "prompt asking"}>
      <div role="status">
        <Heading>
          <Said text={text} />
        </Heading>
        {now.hint && (
          <p class="tip">
            <Said text={say(now.hint.facts)} />
          </p>
        )}
      </div>
      <div class="buttons">
        {isUp(now) && children}
        {asked === "anyone" && (
          <button type="button" data-do="nobody" onClick={passAll}>
            {t("table.nobody")}
          </button>
        )}
        {awaited !== null && (
          <button type="button" class="main" data-do="show" onClick={() => takePhone(awaited)}>
            {t("table.show_cards")}
          </button>
        )}
      </div>
      {/* In a row of their own: whoever loses a race for the card must not hit "Show my cards". */}
      {asked === "anyone" && (
        <div class="buttons claims">
          {claimants(now).map((seat) => (
            <button
              key={seat}
              type="button"
              class="main"
              data-claim={seat}
              onClick={() => claim(seat)}
            >
              <bdi>{nameAt(now, seat)}</bdi>
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
