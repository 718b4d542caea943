/** The engine's sentences, from the catalogues that Python uses. */
import { catalogues } from "../generated/catalogues.js";
import { type Catalogue, choose, type Params } from "./catalogue.js";

/** What a sentence is made from. Cards and sums among the `params` are ASCII. */
export interface Facts {
  code: string;
  params: Params;
}

/** A sentence in English, and the facts to `say` it in another language. */
export interface Reasoned {
  reason: string;
  facts: Facts;
}

export const languages: readonly string[] = Object.keys(catalogues);

const ALSO_CALLED = new Map(Object.entries({ nb: "no", nn: "no", iw: "he" }));

/**
 * The sentence for some facts, in a language such as "he" or "en-GB". An application's `own`
 * catalogue for that language is worded in the same way.
 */
export function say(facts: Facts, language = "en", own?: Catalogue): string {
  if (typeof facts?.code !== "string") {
    throw new TypeError("say takes the `facts` of a result or an error, not its `reason`");
  }
  const [given = ""] = language.trim().toLowerCase().split(/[-_]/);
  const name = ALSO_CALLED.get(given) ?? given;
  if (!languages.includes(name)) {
    throw new RangeError(
      `there is no language "${name.slice(0, 20)}"; use ${languages.join(", ")}`,
    );
  }
  return word(name, facts.code, facts.params, own);
}

export function reasoned(facts: Facts): Reasoned {
  return { reason: say(facts), facts };
}

/** Only what is certain shows as 100%, and only what is impossible as 0%. */
export function percent(chance: number, digits = 1, language = "en"): string {
  const least = 0.01 / 10 ** digits;
  const exact = chance === 0 || chance === 1;
  const share = exact ? chance : Math.min(Math.max(chance, least), 1 - least);
  const form = share === chance ? "percent" : chance < least ? "under_percent" : "over_percent";
  const point = say({ code: "form.decimal_point", params: {} }, language);
  const number = fixed(100 * share, exact ? 0 : digits).replace(".", point);
  return say({ code: `form.${form}`, params: { number } }, language);
}

/** As `toFixed`, but an exact tie goes to the even digit, as in Python. */
function fixed(number: number, digits: number): string {
  const tie = /^(\d*[02468]\.|\d+\.\d*[02468])50{29}$/;
  const [, kept] = tie.exec(number.toFixed(digits + 30)) ?? [];
  return kept?.replace(/\.$/, "") ?? number.toFixed(digits);
}

function word(language: string, code: string, params: Params, own?: Catalogue): string {
  const [section = "", name = ""] = code.split(".");
  const sentence = choose(
    own?.[section]?.[name] ?? catalogues[language]?.[section]?.[name],
    params,
  );
  if (sentence === undefined && language !== "en") return word("en", code, params);
  if (sentence === undefined) throw new RangeError(`there is no sentence for ${code}`);
  return sentence.replace(/\{(\w+)(?::(\w+))?\}/g, (_, key: string, form?: string) => {
    const inForm = form ? FORMS[form] : String;
    if (!inForm) throw new RangeError(`there is no form ${form}, which ${code} asks for`);
    return inForm(params[key] as never, language, own);
  });
}

const SYMBOLS: Record<string, string> = { c: "♣", d: "♦", h: "♥", s: "♠" };
const SIGNS: Record<string, string> = { "-": "−", "*": "×", "/": "÷" };

const suit = (letter: string) => SYMBOLS[letter] ?? letter;
const shown = (name: string) =>
  name === "joker" ? "🃏" : name.slice(0, -1) + suit(name.slice(-1));
const math = (text: string, language: string) => word(language, "form.math", { text });
const cards = (names: string[], language: string) => math(names.map(shown).join(" "), language);
const eachCard = (names: string[], language: string) =>
  names.map((name) => cards([name], language));

function listed(items: unknown[], joint: string, language: string): string {
  const [most, last] = [items.slice(0, -1).join(", "), String(items.at(-1))];
  return most ? word(language, `form.${joint}`, { most, last }) : last;
}

/** Each is a name, or a seat that has none. */
function who(people: (string | number)[], language: string): string {
  const named = people.map((each) =>
    typeof each === "string" ? each : word(language, "names.seat", { number: each + 1 }),
  );
  return listed(named, "and", language);
}

const said = (parts: Facts[], language: string, own?: Catalogue) =>
  parts.map(({ code, params }) => word(language, code, params, own));

const FORMS: Record<string, (value: never, language: string, own?: Catalogue) => string> = {
  card: (name: string, language) => cards([name], language),
  cards,
  any_card: (names: string[], language) => listed(eachCard(names, language), "or", language),
  every_card: (names: string[], language) => listed(eachCard(names, language), "and", language),
  every: (items: unknown[], language) => listed(items, "and", language),
  seat: (seat: number) => String(seat + 1),
  who,
  suit,
  suit_name: (letter: string, language) => word(language, "form.suit", { suit: letter }),
  sum: (text: string, language) =>
    math(
      text.replace(/[-*/]/g, (sign) => SIGNS[sign] ?? sign),
      language,
    ),
  percent: (chance: number, language) => percent(chance, 0, language),
  fine_percent: (chance: number, language) => percent(chance, 1, language),
  sentences: (parts: Facts[], language, own) => said(parts, language, own).join(" "),
  clauses: (parts: Facts[], language, own) => said(parts, language, own).join("; "),
};
