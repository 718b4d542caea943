/** The first deal is the slowest tap: the engine builds its tables, and the browser compiles code. */
import { render } from "preact";
import { ChineseTable } from "./chinese-table.js";
import type { Match } from "./saves.js";
import type { Seating } from "./seating.js";
import { Seats } from "./seats.js";
import type { Sitting } from "./sitting.js";
import { Total10Table } from "./total10-table.js";

/** Draws one where nobody sees it, while the person is still choosing. */
export function rehearse(match: Match, seating: Seating): void {
  const [{ round }, stage] = [match, document.createElement("div")];
  const now: Sitting = { match, seating, holder: 0, asked: 0, hint: null };
  render(
    <>
      <Seats now={now} />
      {"phase" in round ? (
        <Total10Table now={now} round={round} />
      ) : (
        <ChineseTable now={now} round={round} />
      )}
    </>,
    stage,
  );
  render(null, stage);
}
