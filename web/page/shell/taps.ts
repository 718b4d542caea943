/** A second tap never acts on what the first one brought up. */

const CONTROLS = "a, button, input, label, select, summary";
const FOLDED = "details:not([open]) > :not(summary)";

/** In pixels. A finger that lands this near its last tap has not aimed again. */
const SAME_SPOT = 40;
/** In milliseconds: the slowest double tap, and the least that it takes to see a thing and aim. */
const DOUBLE_TAP = 600;
const AIMING = 300;

interface Look {
  name: string | null;
  isIdle: boolean;
  box: DOMRect;
}

/** The last tap that counted, and the controls as they were just before it. */
let last = { time: -Infinity, x: 0, y: 0, seen: new Map<Element, Look>() };

const lookOf = (control: Element): Look => ({
  name: control.getAttribute("aria-label") ?? control.textContent,
  isIdle: control.getAttribute("aria-disabled") === "true",
  box: control.getBoundingClientRect(),
});

function survey(): Map<Element, Look> {
  const unfolded = [...document.querySelectorAll(CONTROLS)].filter((each) => !each.closest(FOLDED));
  const looks = unfolded.map((control) => [control, lookOf(control)] as const);
  return new Map(looks.filter(([, { box }]) => box.width > 0));
}

const isOnSpot = ({ x, y }: MouseEvent) => Math.hypot(x - last.x, y - last.y) <= SAME_SPOT;

function isStray(tap: MouseEvent): boolean {
  const target = tap.target as Element;
  const control = target.closest("label") ?? target.closest(CONTROLS);
  if (!control) return false;
  const [now, pause] = [lookOf(control), tap.timeStamp - last.time];
  if (!isOnSpot(tap))
    return pause < AIMING && ![...last.seen.values()].some(({ name }) => name === now.name);
  const then = last.seen.get(control);
  const wasHere =
    then?.name === now.name &&
    then.isIdle === now.isIdle &&
    then.box.left - 1 <= tap.x &&
    tap.x <= then.box.right + 1 &&
    then.box.top - 1 <= tap.y &&
    tap.y <= then.box.bottom + 1;
  return pause < DOUBLE_TAP && !wasHere;
}

function screen(tap: MouseEvent): void {
  // A key acts on what has the focus, and nothing new is given the focus but a heading.
  if (tap.detail === 0) return;
  const isClick = tap.type === "click";
  if (isStray(tap)) {
    tap.preventDefault();
    tap.stopPropagation();
    // A third tap is no more meant than the second.
    if (isClick && isOnSpot(tap)) last.time = tap.timeStamp;
  } else if (isClick) last = { time: tap.timeStamp, x: tap.x, y: tap.y, seen: survey() };
}

export function guardTaps(): void {
  // A menu opens, and a field takes the focus, before the click.
  addEventListener("mousedown", screen, { capture: true });
  addEventListener("click", screen, { capture: true });
}
