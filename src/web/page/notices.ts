import { signal } from "@preact/signals";
import { capitalised } from "../../core/words.js";

/** One message for the whole page. A bad one stays until it is dismissed. */
export const notice = signal<{ readonly text: string; readonly isBad: boolean } | undefined>(undefined);

const SHOWN_MS = 4000;

export function say(text: string): void {
  const own = { text, isBad: false };
  notice.value = own;
  setTimeout(() => {
    if (notice.value === own) notice.value = undefined;
  }, SHOWN_MS);
}

export function complain(error: unknown): void {
  const text = error instanceof Error ? error.message : `${error}`;
  notice.value = { text: capitalised(text), isBad: true };
}
