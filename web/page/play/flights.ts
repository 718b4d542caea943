/** The ways that cards go in some events. */
import type { Flight } from "../parts/flights.js";
import type { Event } from "./saves.js";

export function flightsFor(events: readonly Event[], holder: number | null): Flight[] {
  const flights: Flight[] = [];
  const held = (seat: number, card: string | null) => [
    ...(seat === holder ? [`held-${card}`] : []),
    `seat-${seat}`,
  ];
  const lying = (card: string) => [`table-${card}`, "table"];
  for (const event of events) {
    const step = (flights.at(-1)?.step ?? -1) + 1;
    if (event.type === "took" || event.type === "snatched") {
      flights.push({
        card: event.card,
        from: [`slot-${event.slot}`],
        to: held(event.seat, event.card),
        step,
      });
    } else if (event.type === "laid") {
      flights.push({
        card: event.card,
        from: held(event.seat, event.card),
        to: [`slot-${event.slot}`],
        step,
      });
    } else if (event.type === "played") {
      const { seat, card, captured } = event;
      const landing = lying(captured[0] ?? card);
      flights.push({
        card,
        from: event.fromStock ? ["stock"] : held(seat, card),
        to: landing,
        step,
      });
      for (const taken of captured)
        flights.push({
          card: taken,
          from: lying(taken),
          to: [`seat-${seat}`],
          step: step + 1,
          waits: true,
        });
      if (captured.length)
        flights.push({ card, from: landing, to: [`seat-${seat}`], step: step + 1 });
    }
  }
  return flights;
}
