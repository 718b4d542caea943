import { useState } from "preact/hooks";
import { Fold } from "../parts/controls.js";
import { Hand } from "../parts/hand.js";
import { t } from "../shell/words.js";
import { useReply } from "../work/ask.js";
import type { Analysis } from "./analysis.js";

const AT_A_TIME = 5;

export function OtherWays({ analysis: { hand, rules } }: { analysis: Analysis }) {
  const [limit, setLimit] = useState(AT_A_TIME);
  const { value: others = [] } = useReply("otherWays", hand, rules, limit + 1);
  if (!others.length) return null;
  return (
    <div class="panel">
      <Fold title={t("mine.other_ways")}>
        <ol class="ways small" tabIndex={-1}>
          {others.slice(0, limit).map(({ groups, penalty }, place) => (
            <li key={place}>
              <Hand cards={hand} groups={groups} target={rules.target} />
              <p class="aside">{t("mine.penalty", { penalty })}</p>
            </li>
          ))}
        </ol>
        {others.length > limit && (
          <button type="button" onClick={() => setLimit(2 * limit)}>
            {t("mine.more")}
          </button>
        )}
      </Fold>
    </div>
  );
}
