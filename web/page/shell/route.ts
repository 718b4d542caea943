/** The screen that shows, as in `#hand?cards=7d.3d`. Nothing after the # is sent to a host. */
import { signal } from "@preact/signals";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { notice } from "./notice.js";

function current() {
  const [screen = "", ...query] = location.hash.slice(1).split("?");
  return { screen: screen || "hand", query: query.join("?") };
}

export const route = signal(current());

addEventListener("hashchange", () => {
  route.value = current();
  scrollTo(0, 0);
});

/** Obeys a link that was followed, and keeps the address a link to what shows. */
export function useLink(query: string, follow: (query: string) => void): void {
  const followed = route.value;
  useLayoutEffect(() => {
    try {
      if (followed.query) follow(followed.query);
    } catch {
      notice.value = "notice.link";
    }
  }, [followed]);
  useEffect(() => {
    if (current().screen !== followed.screen) return;
    history.replaceState(null, "", `#${followed.screen}${query && `?${query}`}`);
  }, [followed, query]);
}
