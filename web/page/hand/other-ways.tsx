import { useState } from "preact/hooks";
import { Hand } from "../parts/hand.js";
import { t } from "../shell/words.js";
import { useReply } from "../work/ask.js";
import type { Analysis } from "./analysis.js";

const AT_A_TIME = 5;

export function OtherWays({ analysis: { hand, rules, ways } }: { analysis: Analysis }) {
  const [limit, setLimit] = useState(0);
  const { value: others = [] } = useReply("partitions", hand, rules, limit);
  return (
    <details class="panel fold" onToggle={() => setLimit(limit || AT_A_TIME)}>
      <summary>{t("mine.other_ways", { count: ways - 1 })}</summary>
      <ol class="ways small">
        {others.map(({ groups, penalty }, place) => (
          <li key={place}>
            <Hand cards={hand} groups={groups} target={rules.target} />
            <p class="aside">{t("mine.penalty", { penalty })}</p>
          </li>
        ))}
      </ol>
      {limit < ways - 1 && (
        <button type="button" onClick={() => setLimit(2 * limit)}>
          {t("mine.more")}
        </button>
      )}
    </details>
  );
}
