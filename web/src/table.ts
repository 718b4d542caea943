/** What a player knows besides the hand. */
import { within } from "./base/arguments.js";
import { HandError } from "./base/errors.js";
import { type Cards, codesOf } from "./cards.js";
import { Cell } from "./core/layout.js";
import * as c from "./generated/abi.js";
import { checked, type Ruleset } from "./rules.js";

export interface Middle {
  faceUp?: Cards;
  /** The number of closed middle cards; by default the rest of the twelve. */
  faceDown?: number | null;
  /** Cards known to be out of reach. */
  gone?: Cards;
}

export interface Table {
  faceUp: Uint8Array;
  faceDown: number;
  gone: Uint8Array;
  play?: Pick<c.t10_table, "players" | "no_snatching" | "fresh_cards">;
}

/** Checks that the cards can all exist beside those that are `held`. */
export function readTable(middle: Middle, held: Iterable<number>, ruleset: Ruleset): Table {
  const [faceUp, gone] = [codesOf(middle.faceUp ?? ""), codesOf(middle.gone ?? "")];
  checked(Uint8Array.from([...held, ...faceUp, ...gone]), ruleset, c.T10_AS_ALL_SEEN);
  const faceDown =
    middle.faceDown == null
      ? c.T10_REST
      : within("faceDown", middle.faceDown, 0, c.T10_MIDDLE_SIZE, HandError);
  return { faceUp, faceDown, gone };
}

export function written({ faceUp, faceDown, gone, play }: Table): Cell<c.t10_table> {
  return Cell.of(c.t10_table, {
    face_up: faceUp,
    face_up_count: faceUp.length,
    face_down: faceDown,
    gone,
    gone_count: gone.length,
    ...play,
  });
}
