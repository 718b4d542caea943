/** Graded exercises with all their answers, and a worksheet to print. */
import { brief, isObject, oneOf, only, within } from "./base/arguments.js";
import { ExpressionError, RulesError } from "./base/errors.js";
import { type Facts, say } from "./base/messages.js";
import { type Card, type Cards, nameOf, packed, textOf, unpacked } from "./cards.js";
import { Cell, textIn, uint32 } from "./core/layout.js";
import { t10 } from "./core/module.js";
import { answer, explained, factsOf, must } from "./core/status.js";
import { at } from "./engine/records.js";
import * as w from "./engine/wire.js";
import * as c from "./generated/abi.js";
import { type Seed, stateOf } from "./random.js";
import { checked, type Rules, type RulesLike, rulesetOf } from "./rules.js";
import { type Partition, partitionOf } from "./solver.js";
import { bytesOf, formatted, mustBeRight } from "./sums.js";
import { Partition as PartitionWire } from "./wire.js";

const KINDS = ["groups", "sum", "swap"] as const;

export type Kind = (typeof KINDS)[number];

export interface Exchange {
  take: Card;
  discard: Card;
}

interface Answers {
  groups: Partition;
  /** In ASCII. Sums that differ only in order count as one. */
  sum: string;
  swap: Exchange;
}

/** Text, cards, groups that are each cards or a sum, or one of `answers`. */
export type Answer = Cards | readonly (Cards | { cards: Cards })[] | Partition | Exchange;

export interface Verdict {
  isRight: boolean;
  /** What is wrong; null if nothing is. */
  reason: string | null;
  facts: Facts | null;
}

interface Posed<K extends Kind> {
  kind: K;
  level: number;
  rules: Rules;
  cards: Card[];
  faceUp: Card[];
  /** How many groups to find, or how many cards a sum uses. */
  size: number;
}

interface Worked<K extends Kind> extends Posed<K> {
  /** The task, and each rule that it relies on. `say` words its `facts` in any language. */
  question: string;
  facts: Facts;
  /** Every right one, the easiest first. */
  answers: Answers[K][];
  /** What cannot be read is neither right nor wrong, and throws ExpressionError. */
  check(answer: Answer): Verdict;
}

export type Exercise<K extends Kind = Kind> = K extends Kind ? Worked<K> : never;

function spelled(given: Answer, kind: Kind): string {
  if (typeof given === "string") return given.replace(/\uFE0E|\uFE0F/g, "");
  if (kind === "swap" && isObject(given) && "take" in given) {
    return textOf([given.take, given.discard] as Card[]);
  }
  const parts = kind === "groups" && isObject(given) ? given.groups : given;
  if (!Array.isArray(parts)) {
    throw new TypeError(`an answer is text, cards or one of the answers, not ${brief(given)}`);
  }
  const texts = parts.map((part) => textOf(isObject(part) ? (part.cards as Cards) : part));
  return spelled(texts.join(kind === "groups" ? ";" : " "), kind);
}

function worked<K extends Kind>(posed: Posed<K>): Exercise<K> {
  const { kind, size, cards, faceUp } = posed;
  const ruleset = rulesetOf(posed.rules);
  const inCore = { kind: KINDS.indexOf(kind), size, cards: packed(cards), face_up: packed(faceUp) };
  const given = [Cell.of(c.t10_exercise, inCore), ruleset.c] as const;
  const [found, count] = [new Cell(c.t10_answer, c.T10_MAX_ANSWERS), new Cell(uint32)];
  const status = t10.exercise_answers(...given, found, count);
  if (status === c.T10_ERR_ARGUMENT) throw new RulesError({ code: "exercise.none", params: {} });
  must(status);
  const answers = found.first(count.value).map(({ partition, sum, take, discard }) => {
    if (kind === "groups") return partitionOf(partition, ruleset);
    if (kind === "sum") return formatted(Cell.of(c.t10_expression, sum));
    return { take: nameOf(take), discard: nameOf(discard) };
  });
  const facts = factsOf(answer(c.t10_message, (out) => t10.exercise_question(...given, out)));
  const check = (said: Answer): Verdict => {
    const text = bytesOf(spelled(said, kind));
    try {
      mustBeRight((...verdict) => t10.check_answer(text, text.length, ...given, ...verdict));
      return { isRight: true, reason: null, facts: null };
    } catch (error) {
      if (!(error instanceof ExpressionError) || error.unreadable) throw error;
      return { isRight: false, reason: error.message, facts: error.facts };
    }
  };
  return { ...posed, question: say(facts), facts, answers, check } as unknown as Exercise<K>;
}

/**
 * Up to 500 exercises of level 1 to 3, no two with the same numbers. A seed gives the same ones as
 * in Python, and a smaller `count` the first of them. RulesError if the rules do not give so many.
 */
export function make<K extends Kind>(
  kind: K,
  level: number,
  rules: RulesLike = "plus",
  options: { count?: number; seed?: Seed | null } = {},
): Exercise<K>[] {
  const { count = 1, seed } = only(options, "count", "seed");
  const ruleset = rulesetOf(rules);
  const asked = [oneOf("kind", kind, KINDS), within("level", level, 1, c.T10_LEVELS)] as const;
  const made = new Cell(c.t10_exercise, within("count", count, 0, c.T10_MAX_EXERCISES));
  explained((why) =>
    t10.make_exercises(...asked, ruleset.c, stateOf(seed), null, made, count, why),
  );
  return made.first(count).map(({ size, cards, face_up }) => {
    const dealt = { cards: unpacked(cards), faceUp: unpacked(face_up), size };
    return worked({ kind, level, rules: ruleset.rules, ...dealt });
  });
}

const ESCAPES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };
const escaped = (text: string) =>
  text.replace(/[&<>"']/g, (sign) => ESCAPES[sign as keyof typeof ESCAPES]);

/**
 * One HTML page that prints as a sheet of twelve exercises and a sheet of their answers. Its title
 * has the sheet's number, which as `seed` gives the same sheet again.
 */
export function worksheet(
  level: number,
  rules: RulesLike = "plus",
  options: { seed?: Seed | null; language?: string } = {},
): string {
  const { seed, language = "en" } = only(options, "seed", "language");
  const number = seed == null ? 1000n + (stateOf(null) % 99_000n) : stateOf(seed);
  const asked = [within("level", level, 1, c.T10_LEVELS), rulesetOf(rules).c, number] as const;
  const page = new Uint8Array(c.T10_MAX_WORKSHEET);
  explained((why) => t10.worksheet(...asked, null, page, page.length, new Cell(uint32), why));
  return textIn(page).replace(/\t(.*?)\t/g, (_, facts) =>
    escaped(say(JSON.parse(facts), language)),
  );
}

const POSED = {
  kind: w.among(KINDS),
  level: w.between(1, c.T10_LEVELS),
  rules: w.rules,
  cards: w.cards,
  faceUp: w.cards,
  size: w.between(0, c.T10_MAX_HAND),
};
const ignored: w.Shape = () => undefined;
const STORED = w.wireOf<Posed<Kind>>(
  "exercise",
  w.object({ ...POSED, question: ignored, facts: ignored, answers: ignored, check: ignored }),
);

export const Exercise: w.Wire<Exercise> = {
  toDict: (exercise) => ({
    ...STORED.toDict(exercise),
    question: exercise.question,
    facts: structuredClone(exercise.facts),
    answers:
      exercise.kind === "groups"
        ? exercise.answers.map(PartitionWire.toDict)
        : structuredClone(exercise.answers),
  }),
  fromDict(data) {
    const posed = STORED.fromDict(data);
    return at("exercise", () => {
      checked([...posed.cards, ...posed.faceUp], rulesetOf(posed.rules), c.T10_AS_ALL_SEEN);
      return worked(posed);
    });
  },
};
