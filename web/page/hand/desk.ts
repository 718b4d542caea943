/** The position that My hand shows: the person's own, which is saved, or that of a link. */
import { batch, computed, signal } from "@preact/signals";
import { remembered } from "../shell/storage.js";
import { type Position, readPosition, writePosition } from "./position.js";

const MOST_UNDONE = 50;

const own = {
  now: remembered("position", readPosition, writePosition, { followsTabs: true }),
  /** The latest last. Each ends with a line break, since an empty position has no text. */
  earlier: remembered(
    "earlier",
    (text) => text.split("\n").slice(0, -1).map(readPosition),
    (positions) => positions.map((each) => `${writePosition(each)}\n`).join(""),
    { followsTabs: true },
  ),
};
const desk = signal(own);

export const position = computed(() => desk.value.now.value);
export const isVisit = computed(() => desk.value !== own);
export const mayUndo = computed(() => desk.value.earlier.value.length > 0);

export function change(changes: Partial<Position>): void {
  const { now, earlier } = desk.value;
  batch(() => {
    earlier.value = [...earlier.value, now.value].slice(-MOST_UNDONE);
    now.value = { ...now.value, ...changes };
  });
}

export function undo(): void {
  const { now, earlier } = desk.value;
  batch(() => {
    now.value = earlier.value.at(-1) ?? now.value;
    earlier.value = earlier.value.slice(0, -1);
  });
}

/** A link becomes the person's own position only if they have none. */
export function follow(query: string): void {
  const linked = query ? readPosition(query) : own.now.value;
  const saved = writePosition(own.now.value);
  desk.value = own;
  if (writePosition(linked) === saved) return;
  if (saved) desk.value = { now: signal(linked), earlier: signal([]) };
  else change(linked);
}
