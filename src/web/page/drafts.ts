// The user's own files, kept in the browser. Each has a key to itself, so that two tabs do not undo each other's work.
import { signal } from "@preact/signals";
import type { TextFile } from "../../report/pages/explorer.js";
import { complain } from "./notices.js";

export interface Draft extends TextFile {
  /** Whether questions include it. */
  readonly isUsed: boolean;
}

const DRAFT = "anorak:draft:";

/** A browser may refuse storage altogether, and the page must still work. */
export function remembered(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** Null forgets it. False when the browser would not. */
export function remember(key: string, text: string | null): boolean {
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

/** A draft is stored as a letter that says whether it is used, and then its text. */
function stored(): Draft[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(DRAFT))
      .sort()
      .map((key) => ({
        name: key.slice(DRAFT.length),
        text: remembered(key)?.slice(1) ?? "",
        isUsed: remembered(key)?.[0] === "y",
      }));
  } catch {
    return [];
  }
}

export const drafts = signal<readonly Draft[]>(stored());

window.addEventListener("storage", ({ key }) => {
  if (key?.startsWith(DRAFT)) drafts.value = stored();
});

export const draftNamed = (name: string): Draft | undefined => drafts.value.find((it) => it.name === name);

export function saveDraft(draft: Draft): void {
  const others = drafts.value.filter(({ name }) => name !== draft.name);
  drafts.value = [...others, draft].sort((a, b) => (a.name < b.name ? -1 : 1));
  if (!remember(DRAFT + draft.name, `${draft.isUsed ? "y" : "n"}${draft.text}`))
    complain(`This browser will not keep ${draft.name}. Download it before you close the page.`);
}

export function removeDraft(name: string): void {
  drafts.value = drafts.value.filter((it) => it.name !== name);
  remember(DRAFT + name, null);
}

/** A name under which a file replaces no other draft. */
export function freeName({ name, text }: TextFile): string {
  const [, stem, ending] = /^(.*?)(\.[^.]*)?$/s.exec(name) as string[];
  for (let copy = 1; ; copy++) {
    const tried = copy === 1 ? name : `${stem}-${copy}${ending ?? ""}`;
    if ((draftNamed(tried)?.text ?? text) === text) return tried;
  }
}

/** Keeps files that include one another. Any that must take another name is renamed in the others too. */
export function adopt(files: readonly TextFile[], isUsed: boolean): string[] {
  const renamed: [string, string][] = [];
  // A file comes before those that it includes.
  const names = files.toReversed().map((file) => {
    const text = renamed.reduce((it, [from, to]) => it.replaceAll(from, () => to), file.text);
    const name = freeName({ ...file, text });
    if (name !== file.name) renamed.push([file.name, name]);
    saveDraft({ name, text, isUsed: isUsed || (draftNamed(name)?.isUsed ?? false) });
    return name;
  });
  return names.reverse();
}

export const areKept = (files: readonly TextFile[]): boolean =>
  files.every(({ name, text }) => draftNamed(name)?.text === text);
