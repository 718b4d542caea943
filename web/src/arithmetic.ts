/** Any numbers and any target: the 24 game, the ten puzzle, Countdown. Sums are ASCII. */
import { brief, flag, only, within } from "./base/arguments.js";
import { ExpressionError } from "./base/errors.js";
import { type Card, rank } from "./cards.js";
import { Cell } from "./core/layout.js";
import { t10 } from "./core/module.js";
import { listed, must } from "./core/status.js";
import * as c from "./generated/abi.js";
import { formatted, judged } from "./sums.js";

export interface PuzzleOptions {
  /** Some of "+-*\/", which is the default. */
  operations?: string;
  wholeNumbers?: boolean;
  /** If false, numbers may be left out. */
  useAll?: boolean;
}

/** Numbers or cards, in an array or as text such as "3 3 8 8" or "Ah 2d Qs Ac". */
type Numbers = string | readonly (number | Card)[];

const SIGNS = "+-*/";
const MOST_CHECKED = (c.T10_MAX_STEPS + 1) / 2;

function numberOf(given: number | Card): number {
  if (typeof given !== "string") return given;
  return /^(0|[1-9]\d{0,14})$/.test(given)
    ? Number(given)
    : rank(given.replace(/^[ATJQK]$/i, "$&c"));
}

function puzzleOf(given: Numbers, most: number, target: number, options: PuzzleOptions) {
  const { operations = SIGNS, wholeNumbers = false, useAll = true } = options;
  only(options, "operations", "wholeNumbers", "useAll");
  const numbers = typeof given === "string" ? (given.match(/[^\s,]+/g) ?? []) : given;
  // Where spaces part the numbers, a comma may be a decimal one.
  if (typeof given === "string" && /\d,\d/.test(given) && /[^,\s]\s+[^,\s]/.test(given)) {
    throw new ExpressionError(`part the numbers of ${brief(given)} by commas or by spaces`);
  }
  if (!Array.isArray(numbers))
    throw new TypeError(`numbers are text or an array, not ${brief(numbers)}`);
  if (!numbers.length || numbers.length > most) {
    throw new ExpressionError({ code: "sum.count", params: { count: numbers.length, most } });
  }
  if (typeof operations !== "string" || !/^[-+*/]+$/.test(operations)) {
    throw new ExpressionError(`operations are some of "${SIGNS}", not ${brief(operations)}`);
  }
  const largest = Number.MAX_SAFE_INTEGER;
  return {
    numbers: Array.from(numbers, (n) =>
      within("a number", numberOf(n), 0, c.T10_MAX_NUMBER, ExpressionError),
    ),
    count: numbers.length,
    target: BigInt(within("target", target, -largest, largest, ExpressionError)),
    operations: [...operations].reduce((bits, sign) => bits | (1 << SIGNS.indexOf(sign)), 0),
    whole_numbers: flag("wholeNumbers", wholeNumbers),
    use_all: flag("useAll", useAll),
  };
}

function search(call: typeof t10.puzzle_solve, puzzle: ReturnType<typeof puzzleOf>) {
  const sum = new Cell(c.t10_expression);
  return must(call(Cell.of(c.t10_puzzle, puzzle), null, sum)) ? formatted(sum) : null;
}

/** The easiest sum that makes `target` from one to eight numbers, or null. Eight can take seconds. */
export function solve(numbers: Numbers, target = 24, options: PuzzleOptions = {}): string | null {
  return search(t10.puzzle_solve, puzzleOf(numbers, c.T10_MAX_SOLVED, target, options));
}

/** The same for the value closest to `target`; null if the options allow no sum at all. */
export function nearest(numbers: Numbers, target = 24, options: PuzzleOptions = {}): string | null {
  return search(t10.puzzle_nearest, puzzleOf(numbers, c.T10_MAX_SOLVED, target, options));
}

/** For up to six numbers, every solution that differs by more than order, the easiest first. */
export function solutions(numbers: Numbers, target = 24, options: PuzzleOptions = {}): string[] {
  const puzzle = Cell.of(c.t10_puzzle, puzzleOf(numbers, c.T10_MAX_NUMBERS, target, options));
  return listed(c.t10_expression, 1024, (...list) =>
    t10.puzzle_solutions(puzzle, null, ...list),
  ).map((expression) => formatted(Cell.of(c.t10_expression, expression)));
}

/** `check` for one to sixteen numbers and any target. */
export function check(text: string, numbers: Numbers, target = 24, options: PuzzleOptions = {}) {
  const puzzle = Cell.of(c.t10_puzzle, puzzleOf(numbers, MOST_CHECKED, target, options));
  return judged(text, (sum, ...verdict) => t10.check_numbers(sum, sum.length, puzzle, ...verdict));
}
