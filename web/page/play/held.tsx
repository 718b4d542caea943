import type { ComponentChildren } from "preact";
import { t } from "../shell/words.js";
import type { Sitting } from "./sitting.js";
import { nameAt } from "./story.js";

/** The cards of whoever holds the phone, under their name if it is shared. */
export function Held({ now, children }: { now: Sitting; children: ComponentChildren }) {
  if (now.holder === null) return null;
  const alone = now.seating.people === 1;
  const title = t("table.hand", { alone, name: nameAt(now, now.holder) });
  return (
    <fieldset class="felt held" aria-label={title}>
      {!alone && <h3>{title}</h3>}
      {children}
    </fieldset>
  );
}
