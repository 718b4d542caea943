/** The house rules that are on, in plain sight: they decide what wins. */
import { t } from "../shell/words.js";
import { type Choice, USUAL } from "./choice.js";

export function InForce({ choice, more = [] }: { choice: Choice; more?: (string | false)[] }) {
  const { variant, whole, target, size, groups, deck, jokers } = choice;
  const stated = (name: keyof Choice, value: string | number) =>
    choice[name] !== USUAL[name] && t("choice.stated", { name: t(`choice.${name}`), value });
  const rules = [
    stated("variant", t("form.math", { text: t("choice.signs", { variant }) })),
    whole && variant === "all" && t("choice.whole"),
    stated("target", target),
    stated("size", size),
    stated("groups", t("choice.grouping", { groups })),
    stated("deck", t("choice.deck_name", { deck })),
    deck === "boxed" && groups === "one_per_suit" && t("choice.fifth_colour"),
    stated("jokers", jokers),
    ...more,
  ].filter((rule) => rule !== false);
  if (!rules.length) return null;
  return (
    <div class="in-force">
      <b>{t("choice.house")}</b>
      {rules.map((rule) => (
        <span key={rule}>{rule}</span>
      ))}
    </div>
  );
}

/** Those that change the play, and not what wins. */
export const tableRules = (snatching: boolean, freshCards: boolean) => [
  !snatching && t("setup.no_snatching"),
  freshCards && t("setup.fresh"),
];
