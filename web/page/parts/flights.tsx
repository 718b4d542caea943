/** Cards that fly between the places marked `data-spot`, so that all can follow who took what. */
import { render } from "preact";
import { Card } from "./card.js";

export interface Flight {
  card: string | null;
  /** Spots, each with those to use if it is not on the screen. */
  from: string[];
  to: string[];
  /** Flights of one step go together. */
  step: number;
  /** It lies at `from` until its step comes. */
  waits?: boolean;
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

/** To be called just before the screen shows where the cards went. Returns the time that it takes. */
export function fly(flights: Flight[], duration: number): number {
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
