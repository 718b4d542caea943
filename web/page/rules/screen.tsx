import { useState } from "preact/hooks";
import { t10 } from "../engine.js";
import { Cards } from "../parts/card.js";
import { Segments } from "../parts/controls.js";
import { Hand } from "../parts/hand.js";
import { language, Said, t } from "../shell/words.js";

const TOPICS = ["total10", "boxed", "chinese-ten"] as const;
const DETAILS = ["penalty", "false_call", "no_winner", "match"];
const WINS = {
  total10: () => t10.solve("6c 4c 7d 3d Ah 2h 3h 4h 9s As"),
  boxed: () => t10.solve("10c Ac 2c 7c 2d 3d 5d Ah 4h 5h", t10.boxedRules()),
};
const CAPTURES = [
  ["7h", "3s"],
  ["9c", "Ad"],
  ["Kd", "Ks"],
];

export function RulesScreen() {
  const [game, setGame] = useState<(typeof TOPICS)[number]>("total10");
  const [goal = "", ...steps] = t("how.rules", { game }).split("\n");
  const groups = game === "chinese-ten" ? null : WINS[game]().groups;
  return (
    <section class="panel stack">
      <Segments
        label={t("setup.game")}
        value={game}
        options={TOPICS}
        name={(game) => t("setup.game_name", { game })}
        onChange={setGame}
      />
      <h2 tabIndex={-1}>{goal}</h2>
      <div class="small">
        {groups ? (
          <Hand cards={groups.flatMap((group) => group.cards)} groups={groups} />
        ) : (
          <div class="hand">
            {CAPTURES.map((cards) => (
              <div key={cards[0]} class="cluster group">
                <Cards cards={cards} />
              </div>
            ))}
          </div>
        )}
      </div>
      <ol>
        {steps.map((step) => (
          <li key={step}>
            <Said text={step} />
          </li>
        ))}
      </ol>
      <dl>
        {(game === "chinese-ten" ? ["chinese_match"] : DETAILS).map((topic) => (
          <div key={topic}>
            <dt>{t("how.topic", { topic })}</dt>
            <dd>
              <Said text={t("how.detail", { topic })} />
            </dd>
          </div>
        ))}
      </dl>
      {language.value !== "en" && <p class="aside">{t("how.translated")}</p>}
    </section>
  );
}
