type Store = "localStorage" | "sessionStorage";

/** A browser may refuse storage altogether, and the page must still work. */
export function remembered(key: string, store: Store = "localStorage"): string | null {
  try {
    return window[store].getItem(key);
  } catch {
    return null;
  }
}

/** Null forgets it. False when the browser would not. */
export function remember(key: string, text: string | null, store: Store = "localStorage"): boolean {
  try {
    if (text === null) window[store].removeItem(key);
    else window[store].setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

export function rememberedKeys(): string[] {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}
