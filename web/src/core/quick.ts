/**
 * A question about one hand with nothing allocated, since the answer takes less time than a Cell.
 * It has room of its own in the module, where the last ruleset stays.
 */
import * as c from "../generated/abi.js";
import type { Cell } from "./layout.js";
import { allocate, heap, raw } from "./module.js";

type Question = (hand: number, count: number, ruleset: number, result: number) => number;

const MOST_TEXT = 128;
const MOST_CARDS = 16;
const [COUNT, RESULT, CARDS, TEXT, RULESET] = [0, 4, 8, 8 + MOST_CARDS, 8 + MOST_CARDS + MOST_TEXT];

const encoder = new TextEncoder();
let room = 0;
let present: Cell<c.t10_rules> | undefined;

/** The low byte of the result, or -1 for whatever is too long or wrong. */
export function askQuickly(question: Question, text: string, ruleset: Cell<c.t10_rules>): number {
  room ||= allocate(RULESET + c.t10_rules.size);
  if (ruleset !== present) heap().set(ruleset.bytes, room + RULESET);
  present = ruleset;
  const length = write(text, room + TEXT);
  if (
    length < 0 ||
    raw.t10_parse_cards(room + TEXT, length, room + CARDS, MOST_CARDS, room + COUNT)
  ) {
    return -1;
  }
  const status = question(room + CARDS, heap()[room + COUNT] ?? 0, room + RULESET, room + RESULT);
  return status === c.T10_OK ? (heap()[room + RESULT] ?? -1) : -1;
}

function write(text: string, address: number): number {
  if (text.length > MOST_TEXT) return -1;
  const memory = heap();
  let bits = 0;
  for (let place = 0; place < text.length; place++) {
    const code = text.charCodeAt(place);
    memory[address + place] = code;
    bits |= code;
  }
  if (bits < 128) return text.length;
  const { read, written } = encoder.encodeInto(text, memory.subarray(address, address + MOST_TEXT));
  return read === text.length ? written : -1;
}
