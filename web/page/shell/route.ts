/** The screen that shows, as in `#hand?cards=7d.3d`. Nothing after the # is sent to a host. */
import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { notice, withdraw } from "./notice.js";

/** Marks an entry of the history whose address only mirrored the person's own work. */
const MIRROR = "mirror";

function current() {
  const [screen = "", ...query] = location.hash.slice(1).split("?");
  return { screen: screen || "hand", query: query.join("?") };
}

export const route = signal(current());

addEventListener("hashchange", () => {
  // The work has gone on since, so Back and Forward lead to the screen and not to what it held.
  route.value = history.state === MIRROR ? { ...current(), query: "" } : current();
  withdraw("notice.link");
  scrollTo(0, 0);
});

// Whoever goes on with a screen is done with the link that failed to open it.
addEventListener("click", () => withdraw("notice.link"));

/**
 * Keeps the address a link to what shows, and calls `follow` on each arrival at the screen: with
 * the query of a link, or else with none. Back leads again to what shows only if it `isVisit`.
 */
export function useLink(query: string, follow: (query: string) => void, isVisit = false): void {
  const followed = route.value;
  useLayoutEffect(() => {
    try {
      follow(followed.query);
    } catch {
      notice.value = "notice.link";
    }
  }, [followed]);
  useLayoutEffect(() => {
    const address = `#${followed.screen}${query && `?${query}`}`;
    let retry: ReturnType<typeof setTimeout> | undefined;
    function mirror() {
      try {
        if (current().screen === followed.screen)
          history.replaceState(isVisit ? null : MIRROR, "", address);
      } catch {
        retry = setTimeout(mirror, 1000); // Safari refuses a page that does so too often.
      }
    }
    mirror();
    return () => clearTimeout(retry);
  }, [followed, query, isVisit]);
}
