/** Cards that fly between the places marked `data-spot`, so that all can follow who took what. */
import { render } from "preact";
import { Card } from "../parts/card.js";
import type { Event } from "./saves.js";

interface Flight {
  card: string | null;
  /** Spots, each with those to use if it is not on the screen. */
  from: string[];
  to: string[];
  /** Flights of one step go together. */
  step: number;
  /** It lies at `from` until its step comes. */
  waits?: boolean;
}

function flightsFor(events: readonly Event[], holder: number | null): Flight[] {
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

function spots(): Map<string | undefined, { element: HTMLElement; box: DOMRect }> {
  const elements = [...document.querySelectorAll<HTMLElement>("[data-spot]")];
  return new Map(
    elements.map((element) => [
      element.dataset.spot,
      { element, box: element.getBoundingClientRect() },
    ]),
  );
}

const centredOn = ({ x, y, width, height }: DOMRect) =>
  `translate(${x + width / 2}px, ${y + height / 2}px) translate(-50%, -50%)`;

/** To be called just before the screen shows what the events did. Returns the time that it takes. */
export function animate(events: readonly Event[], holder: number | null, duration: number): number {
  const flights = flightsFor(events, holder);
  const time = ((flights.at(-1)?.step ?? -1) + 1) * duration;
  if (!time || matchMedia("(prefers-reduced-motion: reduce)").matches) return time;
  const before = spots();
  requestAnimationFrame(() => {
    const after = spots();
    for (const { card, from, to, step, waits } of flights) {
      const [start] = from.flatMap((spot) => before.get(spot) ?? after.get(spot) ?? []);
      const [end] = to.flatMap((spot) => after.get(spot) ?? before.get(spot) ?? []);
      if (!start || !end) continue;
      const ghost = document.body.appendChild(document.createElement("div"));
      ghost.className = "ghost";
      ghost.ariaHidden = "true";
      render(<Card card={card} />, ghost);
      const path = [start, end].map(({ box }) => ({ transform: centredOn(box), opacity: 1 }));
      const timing = { duration, delay: step * duration, easing: "ease-in-out" };
      ghost.animate(path, { ...timing, fill: waits ? "backwards" : "none" }).onfinish = () => {
        render(null, ghost);
        ghost.remove();
      };
      if (end.element.dataset.card === card)
        end.element.animate({ opacity: [0, 0] }, (step + 1) * duration);
    }
  });
  return time;
}
