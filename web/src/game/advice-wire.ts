/** Total 10's advice as JSON. */
import type * as advice from "../advice.js";
import type { Json } from "../engine/records.js";
import * as w from "../engine/wire.js";
import { adviceOf, type Data, FORECAST, REASONED, SWAP } from "../wire.js";
import type * as options from "./advice.js";
import { MOVES } from "./wire.js";

const WEIGHED = {
  move: w.tagged(MOVES),
  forecast: FORECAST,
  risk: w.orNull(w.number),
  ...REASONED,
  swap: w.orNull(SWAP),
};

/** In JSON, only the swap has the discard. */
const OPTION: w.Shape = (value, place, out) => {
  const { discard: _, ...option } = w.object(WEIGHED, true)(value, place, out) as Json;
  return out ? option : { ...option, discard: (option.swap as Json | null)?.discard ?? null };
};

export type Option = options.Option;
export type Advice = advice.Advice<Option>;
export const Option = w.wireOf<Data<Option>>("option", OPTION);
export const Advice = w.wireOf<Data<Advice>>("advice", adviceOf(OPTION));
