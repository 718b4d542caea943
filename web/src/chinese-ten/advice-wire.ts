/** Chinese Ten's advice as JSON. */
import type * as advice from "../advice.js";
import { type Json, objectAt } from "../engine/records.js";
import * as w from "../engine/wire.js";
import { adviceOf, FORECAST, REASONED } from "../wire.js";
import type * as options from "./advice.js";
import { PLAY } from "./wire.js";

const WEIGHED = w.object(
  { ...PLAY, points: w.integer, risk: w.number, score: w.number, ...REASONED, forecast: FORECAST },
  true,
);

/** JSON has the move's cards in place of the move. */
const OPTION: w.Shape = (value, place, out) => {
  if (out) {
    const { move, ...worth } = objectAt(value, place);
    const { type: _, ...played } = objectAt(move, `${place}.move`);
    return WEIGHED({ ...played, ...worth }, place, out);
  }
  const { card, capture, ...worth } = WEIGHED(value, place, out) as Json;
  return { move: { type: "play", card, capture }, ...worth };
};

export type Option = options.Option;
export type Advice = advice.Advice<Option>;
export const Option = w.wireOf<Option>("option", OPTION);
export const Advice = w.wireOf<Advice>("advice", adviceOf(OPTION));
