/** An event as a sentence, which the core picks. */
import { brief, isObject } from "../base/arguments.js";
import type { Facts } from "../base/messages.js";
import { Cell, type Given } from "../core/layout.js";
import { t10 } from "../core/module.js";
import { answer, factsOf } from "../core/status.js";
import * as c from "../generated/abi.js";
import { bitsOf } from "./forms.js";

/** By seat. Seats without a name count from 1. */
export type Names = readonly (string | null)[] | Readonly<Record<number, string | null>>;

export function telling(
  event: Given<c.t10_event>,
  ending: number,
  winners: readonly number[],
  given?: Names | null,
): Facts {
  const names = given ?? [];
  if (!Array.isArray(names) && !isObject(names)) {
    throw new TypeError(`names are an array or an object by seat, not ${brief(names)}`);
  }
  for (const name of Object.values(names)) {
    if (name != null && typeof name !== "string") {
      throw new TypeError(`a name is text or null, not ${brief(name)}`);
    }
  }
  const [written, bits] = [Cell.of(c.t10_event, event), bitsOf(winners)];
  const { code, params } = factsOf(
    answer(c.t10_message, (out) => t10.event_say(written, ending, bits, out)),
  );
  const who = (params.who as number[]).map((seat) => names[seat] || seat);
  return { code, params: { ...params, who } };
}
