/** The game in the browser's storage, and as a file. Both are the record that Python reads. */
import { type ChineseTen, type Game, RecordError } from "total10";
import { t10 } from "../engine.js";
import { keep, recall } from "../shell/storage.js";
import { readSeating, type Seating } from "./seating.js";

export type Match = Game.Match | ChineseTen.Match;
export type Event = Game.Event | ChineseTen.Event;

export type Saved =
  | { match: Match; seating: Seating }
  | { fault: "setup.newer" | "setup.damaged"; text: string }
  | null;

/** The places in a round's history where a person saw an offer and said no. Other passes were made for them. */
export function declinedIn({ notes: { declined } }: Match["round"]): number[] {
  return Array.isArray(declined) ? declined.filter(Number.isSafeInteger) : [];
}

export function noteDeclined({ notes }: Match["round"], places: number[]): void {
  if (places.length) notes.declined = places;
  else delete notes.declined;
}

let unsaved: Match | null = null;

function flush(): void {
  if (unsaved) keep("game", JSON.stringify(unsaved.toDict()));
  unsaved = null;
}

/** Writing a record takes longer than drawing a move, so it waits for that, or for the page to go. */
export function save(match: Match): void {
  unsaved = match;
  requestAnimationFrame(() => setTimeout(flush));
}

addEventListener("pagehide", flush);
document.addEventListener("visibilitychange", flush);

export function restore(): Saved {
  unsaved = null; // A hidden tab may still hold an older game than the one that is stored.
  const text = recall("game");
  if (!text) return null;
  try {
    const record = JSON.parse(text);
    const match = (record.game === "chinese-ten" ? t10.chineseTen : t10.game).Match.fromDict(
      record,
    );
    return { match, seating: readSeating(match.notes.table, match.players) };
  } catch (error) {
    return {
      fault: error instanceof RecordError && error.isNewer ? "setup.newer" : "setup.damaged",
      text,
    };
  }
}

export function download(text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  link.download = "total10-game.json";
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
