/** What has happened in a round, in sentences. */
import { t } from "../shell/words.js";
import type { Event } from "./saves.js";
import { ALONE, ANIMALS } from "./seating.js";
import type { Sitting } from "./sitting.js";

export function nameAt({ seating }: Sitting, seat: number): string {
  const name = seating.names[seat] ?? "";
  const [, number] = /^Player (\d)$/.exec(name) ?? [];
  if (number) return t("names.player", { number });
  return name === ALONE || Object.hasOwn(ANIMALS, name) ? t("names.given", { name }) : name;
}

/** The last `most` things that happened. A swap is one sentence, which grows when its card is laid. */
export function story(now: Sitting, most = Infinity): string[] {
  const lines: (() => string)[] = [];
  let taking = { how: "", taken: null as string | null };
  for (const event of now.match.round.history as Event[]) {
    const tell = (code: string, more: object = {}) =>
      lines.push(() =>
        t(code, { ...event, ...more, name: "seat" in event ? nameAt(now, event.seat) : "" }),
      );
    if (event.type === "took" || event.type === "snatched") {
      taking = {
        how: event.type === "snatched" ? "snatch" : event.card ? "up" : "down",
        taken: event.card,
      };
      tell("story.took", taking);
    } else if (event.type === "laid") {
      lines.pop();
      tell(event.card === taking.taken ? "story.kept" : "story.swapped", taking);
    } else if (event.type === "refreshed") tell("story.refreshed");
    else if (event.type === "played") tell("story.played");
    else if (event.type === "swept") tell("story.swept");
  }
  return lines.slice(-most).map((line) => line());
}
