/** The focus is never left on nothing. It goes to headings only, so no key can act by surprise. */
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";

/** When what has the focus leaves the page, the nearest element with a tabindex of -1 takes it. */
export function guardFocus(page: HTMLElement): void {
  let path: Element[] = [];
  page.addEventListener("focusin", (event) => {
    path = event.composedPath().filter((each) => each instanceof Element);
  });
  new MutationObserver(() => {
    if (path[0]?.isConnected !== false || document.activeElement !== document.body) return;
    const [nearest] = path
      .filter((each) => each.isConnected)
      .flatMap((each) => each.querySelector<HTMLElement>('[tabindex="-1"]') ?? []);
    nearest?.focus({ preventScroll: true });
  }).observe(page, { childList: true, subtree: true });
}

/** That of a part which comes up, and is to be dealt with next. */
export function Heading({ children }: { children: ComponentChildren }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    const { activeElement } = document;
    // Not from a menu or a field that is in use, nor from the tabs.
    if (!activeElement?.matches("input, select, nav *"))
      heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <h2 ref={heading} tabIndex={-1}>
      {children}
    </h2>
  );
}
