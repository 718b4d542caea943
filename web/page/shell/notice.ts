import { signal } from "@preact/signals";

/** The code of a message that stays above every screen until it is closed. */
export const notice = signal<string | null>(null);
