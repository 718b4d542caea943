import { signal } from "@preact/signals";

/** The code of a message that stays above every screen until it is closed or withdrawn. */
export const notice = signal<string | null>(null);

/** For when what it was about has changed. */
export function withdraw(code: string): void {
  if (notice.peek() === code) notice.value = null;
}
