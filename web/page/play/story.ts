/** What has happened in a round, in the library's sentences. */
import type { ChineseTen, Game } from "total10";
import { t10 } from "../engine.js";
import { say, t } from "../shell/words.js";
import type { Event } from "./saves.js";
import { ALONE, ANIMALS } from "./seating.js";
import type { Sitting } from "./sitting.js";

export function nameAt({ seating }: Sitting, seat: number): string {
  const name = seating.names[seat] ?? "";
  const [, number] = /^Player (\d)$/.exec(name) ?? [];
  if (number) return t("names.player", { number });
  return name === ALONE || Object.hasOwn(ANIMALS, name) ? t("names.given", { name }) : name;
}

export function tell(now: Sitting, event: Event): string {
  const names = now.seating.names.map((_, seat) => nameAt(now, seat));
  return say(
    "rules" in now.match
      ? t10.game.Event.say(event as Game.Event, names)
      : t10.chineseTen.Event.say(event as ChineseTen.Event, names),
  );
}

const UNTOLD = ["turn_began", "passed"];

const endsALine = (event: Event) =>
  event.type === "laid" || (event.type === "played" && event.fromStock);

/** The last `most` lines. The card that is laid, or played from the stock, shares its taking's line. */
export function story(now: Sitting, most = Infinity): string[] {
  const lines: Event[][] = [];
  for (const event of now.match.round.history as Event[]) {
    if (endsALine(event)) lines.at(-1)?.push(event);
    else if (!UNTOLD.includes(event.type)) lines.push([event]);
  }
  return lines.slice(-most).map((line) => line.map((event) => tell(now, event)).join(" "));
}
