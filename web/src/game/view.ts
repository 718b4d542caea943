/** A view from JSON, and the rounds that fit it. */
import { sampled } from "./round.js";
import type * as types from "./types.js";
import * as wire from "./wire.js";

export type View = types.View;

export const View = {
  ...wire.View,
  /**
   * A round that the view's seat cannot tell from the real one, for a search to play on. The hidden
   * cards lean towards what the history makes likely. It has no record.
   */
  sample: sampled,
};
