/** The page's sentences and the engine's, in the reader's language. */
import { effect } from "@preact/signals";
import type { Catalogue, Facts } from "total10";
import { t10, WILD } from "../engine.js";
import { SuitIcon } from "../parts/icons.js";
import { type Language, languageFor, speak } from "./languages.js";
import { remembered } from "./storage.js";

/** The build fills in those sentences that the page names and the package lacks. */
declare const CATALOGUES: Record<Language, Catalogue>;

/** Where the engine's sentence names an option or a command, a player gets the page's. */
const PLAINER = {
  "hand.copies": "plain.copies",
  "hand.copies_in_deck": "plain.copies",
  "hand.high_cards": "plain.no_such_card",
  "hand.needs_a_deck": "plain.no_such_card",
  "hand.no_jokers": "plain.no_jokers",
  "sum.not_whole": "plain.not_whole",
  "sum.not_in_variant": "plain.no_such_sign",
};

for (const catalogue of Object.values(CATALOGUES))
  for (const [code, plainer] of Object.entries(PLAINER)) {
    const [[section = "", name = ""], [, own = ""]] = [code.split("."), plainer.split(".")];
    catalogue[section] = { ...catalogue[section], [name]: catalogue.plain?.[own] ?? "" };
  }

export const language = remembered("language", languageFor, String);

effect(() => speak(language.value));

export const say = (facts: Facts) => t10.say(facts, language.value, CATALOGUES[language.value]);
export const facts = (code: string, params: Facts["params"] = {}): Facts => ({ code, params });
export const t = (code: string, params?: Facts["params"]) => say(facts(code, params));

export const percent = (chance: number) => t10.percent(chance, 0, language.value);

/** Not `toLocaleString`, whose first call loads locale data and holds up a tap. */
export const decimal = (number: number, digits: number) =>
  number.toFixed(digits).replace(".", t("form.decimal_point"));

export function signed(points: number, digits = 0): string {
  const sign = Number(points.toFixed(digits)) === 0 ? "" : points < 0 ? "−" : "+";
  return sign + decimal(Math.abs(points), digits);
}

/** A sentence that begins with a capital, with its cards in their colours and its sums unbroken. */
export function Said({ text }: { text: string }) {
  const bound = text
    .replace(/ ([+−×÷=]) /g, "\u00a0$1\u00a0")
    .replace(/(?<!\w)([♣♦♥♠]) /g, "$1\u00a0")
    .replace(/^./, (first) => first.toUpperCase());
  return (
    <>
      {bound.split(/((?:10|[A2-9JQK])?[♣♦♥♠]|🃏)/u).map((part, place) =>
        part === "🃏" ? (
          <b key={place} class="named wild" role="img" aria-label={t("card.joker", { rank: 0 })}>
            <SuitIcon suit={WILD} />
          </b>
        ) : place % 2 ? (
          <b key={place} class={/[♦♥]/.test(part) ? "named red" : "named"}>
            {part}
          </b>
        ) : (
          part
        ),
      )}
    </>
  );
}
