/** From the core's statuses and messages to errors and facts. */
import { CardError, HandError, IllegalMove, RulesError, Total10Error } from "../base/errors.js";
import type { Facts } from "../base/messages.js";
import * as c from "../generated/abi.js";
import { Cell, type Layout, uint32 } from "./layout.js";
import { t10, textAt } from "./module.js";

export type Message = Cell<c.t10_message>;

const ERRORS = new Map([
  [c.T10_ERR_RULES, RulesError],
  [c.T10_ERR_CARD, CardError],
  [c.T10_ERR_RANK, HandError],
  [c.T10_ERR_SIZE, HandError],
  [c.T10_ERR_COPIES, HandError],
  [c.T10_ERR_MIDDLE, HandError],
  [c.T10_ERR_MOVE, IllegalMove],
]);

export function factsOf({ code, params }: c.t10_message): Facts {
  return { code, params: JSON.parse(params) };
}

/** Throws for an error, and otherwise tells whether the call found what was asked for. */
export function must(status: number, why?: Message): boolean {
  if (status >= 0) return status === c.T10_OK;
  const cause = why?.value.code ? factsOf(why.value) : textAt(t10.status_message(status));
  throw new (ERRORS.get(status) ?? Total10Error)(cause);
}

/** The same for a call that can say why it refuses. */
export function explained(call: (why: Message) => number): boolean {
  const why = new Cell(c.t10_message);
  return must(call(why), why);
}

/** What a call stores through its one pointer. */
export function answer<T>(layout: Layout<T>, call: (out: Cell<T>) => number): T {
  const out = new Cell(layout);
  must(call(out));
  return out.value;
}

/** What a call stores in a list. One that does not fit in `usual` is asked for again. */
export function listed<T>(
  layout: Layout<T>,
  usual: number,
  call: (list: Cell<T>, capacity: number, count: Cell<number>) => number,
): T[] {
  const [list, count] = [new Cell(layout, usual), new Cell(uint32)];
  const status = call(list, usual, count);
  if (status === c.T10_ERR_CAPACITY) return listed(layout, count.value, call);
  must(status);
  return list.first(count.value);
}
