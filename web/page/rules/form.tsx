import { t10 } from "../engine.js";
import { Menu, Segments, Switch } from "../parts/controls.js";
import { Said, t } from "../shell/words.js";
import {
  type Choice,
  DECKS,
  GROUPINGS,
  JOKERS,
  SIZES,
  TARGETS,
  USUAL,
  VARIANTS,
} from "./choice.js";

interface FormProps {
  choice: Choice;
  change: (changes: Partial<Choice>) => void;
}

export function VariantForm({ choice, change }: FormProps) {
  return (
    <Segments
      label={t("choice.variant")}
      value={choice.variant}
      options={VARIANTS}
      name={(variant) => <span dir="ltr">{t("choice.signs", { variant })}</span>}
      onChange={(variant) => change({ variant })}
    />
  );
}

interface TableRules {
  snatching: boolean;
  fresh: boolean;
}

interface TableFormProps {
  choice: TableRules;
  change: (changes: Partial<TableRules>) => void;
  mayRefresh?: boolean;
}

/** Those that change the play, and not what wins. */
export function TableForm({ choice, change, mayRefresh = true }: TableFormProps) {
  return (
    <>
      <Switch
        label={t("setup.snatching")}
        value={choice.snatching}
        onChange={(snatching) => change({ snatching })}
      />
      <Switch
        label={t("setup.fresh")}
        value={choice.fresh && mayRefresh}
        isDisabled={!mayRefresh}
        onChange={(fresh) => change({ fresh })}
      />
      {!mayRefresh && <p class="aside">{t("setup.no_fresh")}</p>}
    </>
  );
}

export function HouseForm({ choice, change }: FormProps) {
  // The boxed game's grouping comes with its deck, and goes with it.
  const changeDeck = (deck: Choice["deck"]) => {
    const others = choice.deck === "boxed" ? USUAL.groups : choice.groups;
    change({ deck, groups: deck === "boxed" ? t10.boxedRules().groups : others });
  };
  return (
    <>
      <Menu
        label={t("choice.target")}
        value={choice.target}
        options={TARGETS}
        onChange={(target) => change({ target })}
      />
      <Menu
        label={t("choice.size")}
        value={choice.size}
        options={SIZES}
        onChange={(size) => change({ size })}
      />
      <Menu
        label={t("choice.groups")}
        value={choice.groups}
        options={GROUPINGS}
        name={(groups) => t("choice.grouping", { groups })}
        onChange={(groups) => change({ groups })}
      />
      <Menu
        label={t("choice.deck")}
        value={choice.deck}
        options={DECKS}
        name={(deck) => t("choice.deck_name", { deck })}
        onChange={changeDeck}
      />
      <Menu
        label={t("choice.jokers")}
        value={choice.jokers}
        options={JOKERS}
        onChange={(jokers) => change({ jokers })}
      />
      {choice.jokers > 0 && (
        <p class="aside">
          <Said text={t("exercise.joker")} />
        </p>
      )}
      {choice.variant === "all" && (
        <Switch
          label={t("choice.whole")}
          value={choice.whole}
          onChange={(whole) => change({ whole })}
        />
      )}
    </>
  );
}
