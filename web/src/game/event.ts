/** An event of Total 10 as JSON, and in words. */
import type { Facts } from "../base/messages.js";
import { codeOrNone } from "../cards.js";
import { type Names, telling } from "../engine/telling.js";
import * as c from "../generated/abi.js";
import { writeEvent } from "./forms.js";
import type * as types from "./types.js";
import { ENDINGS, EVENT } from "./wire.js";

export type Event = types.Event;

export const Event = {
  ...EVENT,
  /** What happened, as the facts that `say` words in any language. */
  say(event: Event, names?: Names | null): Facts {
    const written = writeEvent(event);
    if (event.type === "took") written.card = codeOrNone(event.card); // The taker may be told.
    if (event.type !== "ended") return telling(written, c.T10_NOT_ENDED, [], names);
    const ending = c.T10_BY_CALL + ENDINGS.indexOf(event.reason);
    return telling(written, ending, event.winner === null ? [] : [event.winner], names);
  },
};
