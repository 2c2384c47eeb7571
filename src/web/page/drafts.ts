// The user's own files, kept in the browser. Each has a key to itself, so that two tabs do not undo each other's work.
import { computed, signal } from "@preact/signals";
import type { TextFile } from "../../report/pages/explorer.js";
import { withIncludeRenamed } from "../texts/scenario.js";
import { remember, remembered, rememberedKeys } from "./storage.js";

export interface Draft extends TextFile {
  /** Whether every question and scenario sees what it defines. */
  readonly isUsed: boolean;
  /** When it was last changed or put in use. Of two that define one thing, the later wins. */
  readonly changed: number;
  /** False when the browser had no room for this text. */
  readonly isKept: boolean;
}

const DRAFT = "anorak:draft:";
const CHANGED = "anorak:changed:";

const byName = (a: Draft, b: Draft): number => (a.name < b.name ? -1 : 1);

/** A draft is stored as a letter that says whether it is used, and then its text. */
const stored = (): Draft[] =>
  rememberedKeys()
    .filter((key) => key.startsWith(DRAFT))
    .map((key) => ({
      name: key.slice(DRAFT.length),
      text: remembered(key)?.slice(1) ?? "",
      isUsed: remembered(key)?.[0] === "y",
      changed: Number(remembered(CHANGED + key.slice(DRAFT.length))) || 0,
      isKept: true,
    }))
    .sort(byName);

export const drafts = signal<readonly Draft[]>(stored());

/** Oldest first. */
export const usedDrafts = computed(() =>
  drafts.value.filter(({ isUsed }) => isUsed).sort((a, b) => a.changed - b.changed),
);

export const unkeptDrafts = computed(() => drafts.value.filter(({ isKept }) => !isKept));

/** Follows the changes made in other windows. `before` is called ahead of each. */
export function followOtherWindows(before: () => void): void {
  window.addEventListener("storage", ({ key }) => {
    if (key && !key.startsWith(DRAFT) && !key.startsWith(CHANGED)) return;
    before();
    const unkept = unkeptDrafts.value;
    drafts.value = [...stored().filter(({ name }) => !unkept.some((it) => it.name === name)), ...unkept].sort(byName);
  });
  window.addEventListener("beforeunload", (event) => unkeptDrafts.value.length > 0 && event.preventDefault());
}

export const draftNamed = (name: string): Draft | undefined => drafts.value.find((it) => it.name === name);

const store = ({ name, text, isUsed, changed }: Omit<Draft, "isKept">): boolean => {
  const isKept = remember(DRAFT + name, `${isUsed ? "y" : "n"}${text}`);
  if (isKept) remember(CHANGED + name, `${changed}`);
  return isKept;
};

function put(draft: Omit<Draft, "isKept">): boolean {
  const isKept = store(draft);
  drafts.value = [...drafts.value.filter(({ name }) => name !== draft.name), { ...draft, isKept }].sort(byName);
  return isKept;
}

/** It becomes the newest. False when the browser has no room, and then it lasts only as long as the page. */
export function saveDraft({ name, text, isUsed }: TextFile & Pick<Draft, "isUsed">): boolean {
  return put({ name, text, isUsed, changed: Math.max(Date.now(), ...drafts.value.map(({ changed }) => changed + 1)) });
}

/** It keeps its place among the older and the newer. */
export function rewriteDraft({ name, text }: TextFile): void {
  const draft = draftNamed(name);
  if (draft) put({ ...draft, text });
}

function forget(name: string): void {
  for (const start of [DRAFT, CHANGED]) remember(start + name, null);
}

export function removeDraft(name: string): void {
  drafts.value = drafts.value.filter((it) => it.name !== name);
  forget(name);
  for (const draft of unkeptDrafts.value) put(draft);
}

/** False when the browser has no room for the new name, and then nothing has changed. */
export function moveDraft(draft: Draft, name: string): boolean {
  const old = [DRAFT, CHANGED].map((start) => [start + draft.name, remembered(start + draft.name)] as const);
  // There may be no room for two copies.
  forget(draft.name);
  const isKept = store({ ...draft, name });
  if (!isKept && old[0][1] !== null) {
    for (const [key, text] of old) remember(key, text);
    return false;
  }
  drafts.value = drafts.value.map((it) => (it.name === draft.name ? { ...draft, name, isKept } : it)).sort(byName);
  return true;
}

/** The drafts that include it follow it. */
export function renameDraft(draft: Draft, name: string): boolean {
  if (!moveDraft(draft, name)) return false;
  for (const other of drafts.value) {
    const text = withIncludeRenamed(other.text, draft.name, name);
    if (text !== other.text) put({ ...other, text });
  }
  return true;
}

/** A name under which a file replaces no other draft. */
export function freeName({ name, text }: TextFile, mark = ""): string {
  const [, stem, ending = ""] = /^(.*?)(\.[^.]*)?$/s.exec(name) as string[];
  for (let copy = 1; ; copy++) {
    const tried = `${stem}${mark}${copy > 1 ? `-${copy}` : ""}${ending}`;
    if ((draftNamed(tried)?.text ?? text) === text) return tried;
  }
}

/** Keeps files, of which each comes after those that it includes. One that must take another name is renamed in the rest. */
export function adopt(files: readonly TextFile[], isUsed: (file: TextFile) => boolean): string[] {
  const renamed: [string, string][] = [];
  return files.map((file) => {
    const text = renamed.reduce((it, [from, to]) => withIncludeRenamed(it, from, to), file.text);
    const name = freeName({ ...file, text });
    if (name !== file.name) renamed.push([file.name, name]);
    saveDraft({ name, text, isUsed: isUsed(file) || (draftNamed(name)?.isUsed ?? false) });
    return name;
  });
}

export const areKept = (files: readonly TextFile[]): boolean =>
  files.every(({ name, text }) => draftNamed(name)?.text === text);
