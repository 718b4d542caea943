import type { Swap } from "total10";
import { percent, Said, signed, t } from "../shell/words.js";
import type { Analysis } from "./analysis.js";
import type { Step } from "./position.js";

export function moveName({ take, discard }: Swap, step: Step): string {
  if (step === "lay") return t("move_name.lay", { card: discard });
  if (take === null) return t("move_name.draw");
  if (take !== discard) return t("move_name.swap", { take, discard, snatched: step === "offer" });
  return step === "offer" ? t("move_name.pass", { card: take }) : t("move_name.keep");
}

/** The advised move beside the next best, with their figures. */
export function Options({ analysis: { step, options } }: { analysis: Analysis }) {
  const [best] = options;
  if (!best) return null;
  return (
    <section class="panel options">
      <table>
        <thead>
          <tr>
            <th scope="col">{t("mine.move")}</th>
            <th scope="col">{t(best.forecast ? "mine.chance" : "mine.distance")}</th>
            {best.forecast && <th scope="col">{t("mine.points")}</th>}
          </tr>
        </thead>
        <tbody>
          {options.map((option) => (
            <tr key={`${option.take} ${option.discard}`}>
              <th scope="row">
                <Said text={moveName(option, step)} />
              </th>
              <td>
                {option.forecast ? percent(option.forecast.win) : (option.distance ?? "–")}
                {option.forecast && <span class="bar" style={{ "--share": option.forecast.win }} />}
              </td>
              {option.forecast && (
                <td>
                  <bdi dir="ltr">{signed(option.forecast.points, 1)}</bdi>
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
