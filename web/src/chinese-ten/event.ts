/** An event of Chinese Ten as JSON, and in words. */
import type { Facts } from "../base/messages.js";
import { type Names, telling } from "../engine/telling.js";
import * as c from "../generated/abi.js";
import { writeEvent } from "./forms.js";
import type * as types from "./types.js";
import { EVENT } from "./wire.js";

export type Event = types.Event;

export const Event = {
  ...EVENT,
  /** What happened, as the facts that `say` words in any language. */
  say: (event: Event, names?: Names | null): Facts =>
    telling(writeEvent(event), c.T10_NOT_ENDED, "winners" in event ? event.winners : [], names),
};
