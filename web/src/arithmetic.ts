/** Any numbers and any target: the 24 game, the ten puzzle, Countdown. Sums are ASCII. */
import { brief, flag, isObject, only, within } from "./base/arguments.js";
import { CardError, ExpressionError } from "./base/errors.js";
import { type Card, cards, rank } from "./cards.js";
import { Cell, uint32 } from "./core/layout.js";
import { t10 } from "./core/module.js";
import { factsOf, listed, type Message, must } from "./core/status.js";
import * as c from "./generated/abi.js";
import { bytesOf, formatted, judged, mustBeRight } from "./sums.js";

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
  if (/^(0|[1-9]\d{0,14})$/.test(given)) return Number(given);
  const number = rank(given.replace(/^[ATJQK]$/i, "$&c"));
  if (!number) throw new ExpressionError({ code: "sum.joker_number", params: {} });
  return number;
}

function inList<Item>(given: string | readonly Item[]): readonly (Item | string)[] {
  if (Array.isArray(given)) return given;
  if (typeof given !== "string") {
    throw new TypeError(`numbers are text or an array, not ${brief(given)}`);
  }
  // Where spaces part the numbers, a comma may be a decimal one.
  if (/\d,\d/.test(given) && /[^,\s]\s+[^,\s]/.test(given)) {
    throw new ExpressionError(`part the numbers of ${brief(given)} by commas or by spaces`);
  }
  return given.match(/[^\s,]+/g) ?? [];
}

/** What a t10_puzzle and a t10_items both have. */
function asked(numbers: readonly number[], target: number, operations: string, whole: boolean) {
  if (typeof operations !== "string" || !/^[-+*/]+$/.test(operations)) {
    throw new ExpressionError(`operations are some of "${SIGNS}", not ${brief(operations)}`);
  }
  const largest = Number.MAX_SAFE_INTEGER;
  return {
    numbers: Array.from(numbers, (n) =>
      within("a number", n, 0, c.T10_MAX_NUMBER, ExpressionError),
    ),
    count: numbers.length,
    target: BigInt(within("target", target, -largest, largest, ExpressionError)),
    operations: [...operations].reduce((bits, sign) => bits | (1 << SIGNS.indexOf(sign)), 0),
    whole_numbers: flag("wholeNumbers", whole),
  };
}

function puzzleOf(given: Numbers, most: number, target: number, options: PuzzleOptions) {
  const { operations = SIGNS, wholeNumbers = false, useAll = true } = options;
  only(options, "operations", "wholeNumbers", "useAll");
  const numbers = inList(given);
  if (!numbers.length || numbers.length > most) {
    throw new ExpressionError({ code: "sum.count", params: { count: numbers.length, most } });
  }
  const puzzle = asked(Array.from(numbers, numberOf), target, operations, wholeNumbers);
  return { ...puzzle, use_all: flag("useAll", useAll) };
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

/** One operation of a sum. A fraction, or a number past the safe integers, is text: "8/3". */
export interface Step {
  left: number | string;
  sign: "+" | "-" | "*" | "/";
  right: number | string;
  value: number | string;
}

/** The operations of a sum, in the order in which they are worked out. */
export function steps(expression: string): Step[] {
  const [text, sum] = [bytesOf(expression), new Cell(c.t10_expression)];
  mustBeRight((verdict, why) => t10.read_sum(text, text.length, verdict, sum, why));
  const exact = (number: string) => (Number.isSafeInteger(+number) ? +number : number);
  return listed(c.t10_step, MOST_CHECKED, (...list) => t10.expression_steps(sum, ...list)).map(
    ({ left, sign, right, value }) => ({
      left: exact(left),
      sign: sign as Step["sign"],
      right: exact(right),
      value: exact(value),
    }),
  );
}

export interface SubsetOptions<Item> {
  /** Some of "+-*\/". The default is "+". */
  operations?: string;
  wholeNumbers?: boolean;
  /** Each item's number: a function, or by item or rank, as { K: 10 }, where it is not its own. */
  value?: ((item: Item) => number) | Readonly<Record<string, number>> | null;
  /** How many make a subset: 3, or [2, 3, 4]. */
  sizes?: number | readonly number[] | null;
}

export interface Subset<Item> {
  /** In the order given. */
  items: Item[];
  /** The easiest sum for up to five items. */
  expression: string;
}

/** The core is asked for few subsets at first, as a caller may want only one. */
const [FIRST_PAGE, LONGEST_PAGE] = [16, 4096];

/** The card that text names, so that "7d" and "7♦" are equal; else null. */
function cardIn(item: unknown): Card | null {
  try {
    const [card = null, other] = typeof item === "string" ? cards(item) : [];
    return other ? null : card;
  } catch (error) {
    if (error instanceof CardError) return null;
    throw error;
  }
}

const LETTERS: Record<number, string> = { 1: "A", 11: "J", 12: "Q", 13: "K" };

function valueIn<Item>(value: SubsetOptions<Item>["value"], item: Item): number {
  if (typeof value === "function") return value(item);
  if (value != null && (!isObject(value) || value instanceof Map)) {
    throw new TypeError(`value is a function or a plain object, not ${brief(value)}`);
  }
  const card = cardIn(item);
  const letter = typeof item === "number" ? LETTERS[item] : undefined;
  const ranks = card && rank(card) ? [card.slice(0, -1), rank(card)] : letter ? [letter] : [];
  const names = [item, card ?? item, ...ranks].map(String);
  const name = names.find((each) => value && Object.hasOwn(value, each));
  if (name !== undefined) return value?.[name] as number;
  if (card && !rank(card)) throw new ExpressionError({ code: "sum.joker_item", params: {} });
  return numberOf(item as Card);
}

/** The items as the core takes them, and a way to read its subsets. */
function choosing<Item>(
  given: string | readonly Item[],
  target: number,
  options: SubsetOptions<Item>,
) {
  const { operations = "+", wholeNumbers = false, value, sizes = null } = options;
  only(options, "operations", "wholeNumbers", "value", "sizes");
  // One item past the limit is enough for the core to refuse.
  const items = Array.from(inList(given).slice(0, c.T10_MAX_ITEMS + 1), (item) =>
    typeof given === "string" ? (cardIn(item) ?? numberOf(item as string)) : item,
  ) as Item[];
  const meant = items.map((item) => cardIn(item) ?? item);
  // Bit 0 stands for no subset, and keeps an empty list from being 0.
  const allowed = sizes === null ? [] : [0, sizes].flat();
  const numbers = items.map((item) => valueIn(value, item));
  const inCore = Cell.of(c.t10_items, {
    ...asked(numbers, target, operations, wholeNumbers),
    kinds: meant.map((each) => meant.indexOf(each)),
    sizes: allowed
      .filter((size) => within("a size", size, 0, undefined, ExpressionError) <= c.T10_MAX_ITEMS)
      .reduce((bits, size) => bits | (1n << BigInt(size)), 0n),
  });
  const read = ({ items: places, sum }: c.t10_subset): Subset<Item> => {
    const isIn = (_: unknown, place: number) => (places >> BigInt(place)) & 1n;
    const added = () => numbers.filter(isIn).sort((a, b) => b - a);
    const expression = sum.length ? formatted(Cell.of(c.t10_expression, sum)) : added().join(" + ");
    return { items: items.filter(isIn), expression };
  };
  return { inCore, read };
}

function subsetsFrom(
  capacity: number,
  call: (list: Cell<c.t10_subset>, count: Cell<number>, why: Message) => number,
): c.t10_subset[] {
  const [list, count] = [new Cell(c.t10_subset, capacity), new Cell(uint32)];
  const why = new Cell(c.t10_message);
  const status = call(list, count, why);
  if (status === c.T10_ERR_LIMIT) throw new ExpressionError(factsOf(why.value));
  must(status);
  return list.first(count.value);
}

/**
 * Every way in which some of the items make `target`, lazily, the smallest subsets first. Equal
 * items are not told apart. The limits are as in Python: 60 items under "+".
 */
export function subsets<Item = number | Card>(
  items: string | readonly Item[],
  target: number,
  options: SubsetOptions<Item> = {},
): Generator<Subset<Item>, void> {
  const { inCore, read } = choosing(items, target, options);
  const page = (after: bigint, size: number) =>
    subsetsFrom(size, (list, ...rest) => t10.subsets(inCore, after, null, list, size, ...rest));
  // Too many items are refused now, not at the first subset.
  page(0n, 0);
  return (function* () {
    for (let [after, size] = [0n, FIRST_PAGE]; ; size = Math.min(4 * size, LONGEST_PAGE)) {
      const found = page(after, size);
      for (const subset of found) {
        yield read(subset);
        after = subset.items;
      }
      if (found.length < size) return;
    }
  })();
}

/** Subsets that share no item and use the most; of such choices, one with the most subsets. */
export function split<Item = number | Card>(
  items: string | readonly Item[],
  target: number,
  options: SubsetOptions<Item> = {},
): Subset<Item>[] {
  const { inCore, read } = choosing(items, target, options);
  return subsetsFrom(c.T10_MAX_SPLIT, (...rest) => t10.split_items(inCore, null, ...rest)).map(
    read,
  );
}
