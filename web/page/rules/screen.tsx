import { useState } from "preact/hooks";
import { t10 } from "../engine.js";
import { Cards } from "../parts/card.js";
import { Segments } from "../parts/controls.js";
import { Hand } from "../parts/hand.js";
import { GAMES, type GameName } from "../play/seating.js";
import { language, Said, t } from "../shell/words.js";

const EXAMPLE = t10.cards("6c 4c 7d 3d Ah 2h 3h 4h 9s As");
const CAPTURES = [
  ["7h", "3s"],
  ["9c", "Ad"],
  ["Kd", "Ks"],
];

export function RulesScreen() {
  const [game, setGame] = useState<GameName>("total10");
  const [goal = "", ...steps] = t("how.rules", { game }).split("\n");
  return (
    <section class="panel stack">
      <Segments
        label={t("setup.game")}
        value={game}
        options={GAMES}
        name={(game) => t("setup.game_name", { game })}
        onChange={setGame}
      />
      <h2>{goal}</h2>
      <div class="small">
        {game === "total10" ? (
          <Hand cards={EXAMPLE} groups={t10.solve(EXAMPLE).groups} />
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
      {language.value !== "en" && <p class="aside">{t("how.translated")}</p>}
    </section>
  );
}
