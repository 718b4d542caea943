/** The position that My hand shows: the person's own, which is saved, or that of a link. */
import { batch, computed, signal } from "@preact/signals";
import { remembered } from "../shell/storage.js";
import { fitted, type Position, readPosition, writePosition } from "./position.js";

/** More than the steps of a long round. */
const MOST_UNDONE = 500;

const own = {
  now: remembered("position", readPosition, writePosition, { followsTabs: true }),
  /** As links, the latest last. Each ends with a line break, since an empty position has no text. */
  earlier: remembered(
    "earlier",
    (text) => text.split("\n").slice(0, -1),
    (links) => links.map((link) => `${link}\n`).join(""),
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
    earlier.value = [...earlier.value, writePosition(now.value)].slice(-MOST_UNDONE);
    now.value = fitted({ ...now.value, ...changes });
  });
}

export function undo(): void {
  const { now, earlier } = desk.value;
  const link = earlier.value.at(-1);
  if (link === undefined) return;
  batch(() => {
    earlier.value = earlier.value.slice(0, -1);
    try {
      now.value = readPosition(link);
    } catch {
      undo(); // A damaged step is passed over.
    }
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
