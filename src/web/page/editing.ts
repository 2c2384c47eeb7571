// Changes to the question or the file in hand. A form works on either through its pairs.
import { computed, signal } from "@preact/signals";
import { listed } from "../../core/words.js";
import type { TextFile } from "../../report/pages/explorer.js";
import type { Form, Pairs, Press } from "../protocol.js";
import { includesIn, pairsOfScenario, withPairs, withTexts } from "../texts/scenario.js";
import { adopt, draftNamed, rewriteDraft, saveDraft } from "./drafts.js";
import { say } from "./notices.js";
import { edit, view } from "./view.js";

const MOST_UNDONE = 100;

export const form = signal<Form | undefined>(undefined);

/** The text of the file in hand. */
export const fileText = computed((): string => {
  const now = view.value;
  return now.type === "file" ? ((now.guests?.[0] ?? draftNamed(now.name))?.text ?? "") : "";
});

export const pairs = computed((): Pairs => {
  const now = view.value;
  return now.type === "question" ? now.pairs : pairsOfScenario(fileText.value);
});

/** The last setting to be changed, and the press that did it, until its question is known to work. */
export const lastChange: { name?: string; press?: Press } = {};

interface Edited extends TextFile {
  readonly before: string | undefined;
}

/** Earlier texts of one file, the latest last, each with the other drafts that changed with it. */
const earlier = signal<{ name: string; texts: readonly { text: string; others: readonly Edited[] }[] }>({
  name: "",
  texts: [],
});

export const canUndo = computed(
  () => view.value.type === "file" && view.value.name === earlier.value.name && earlier.value.texts.length > 0,
);

/** A file from a link becomes a draft only when it is changed, and then under a name of its own. */
function write(text: string): void {
  const now = view.value;
  if (now.type !== "file") return;
  if (!now.guests) {
    saveDraft({ isUsed: false, ...draftNamed(now.name), name: now.name, text });
    return;
  }
  const included = now.guests.flatMap((it) => includesIn(it.text));
  const others = now.guests.slice(1);
  const used = others.filter(({ name }) => !included.includes(name));
  // Whatever is included goes first, in case it must take another name.
  const inOrder = [...others.filter((it) => !used.includes(it)).reverse(), ...used, { name: now.name, text }];
  view.value = { type: "file", name: adopt(inOrder, (it) => used.includes(it)).at(-1) as string };
  if (used.length) say(`It needs ${listed(used.map(({ name }) => name))}, now in use among your files.`);
}

/** `others` are drafts that must change with it, and are undone with it. */
export function setText(text: string, others: readonly TextFile[] = []): void {
  const old = { text: fileText.value, others: others.map((it) => ({ ...it, before: draftNamed(it.name)?.text })) };
  Object.assign(lastChange, { name: undefined, press: undefined });
  edit(() => {
    others.forEach(rewriteDraft);
    write(text);
  });
  const { name } = view.value as { name: string };
  const texts = earlier.value.name === name ? earlier.value.texts : [];
  if (text !== old.text) earlier.value = { name, texts: [...texts.slice(1 - MOST_UNDONE), old] };
}

export function undo(): void {
  const { name, texts } = earlier.value;
  const { text, others } = texts[texts.length - 1];
  lastChange.press = undefined;
  edit(() => {
    // One that has been edited since keeps that edit.
    for (const it of others)
      if (draftNamed(it.name)?.text === it.text) rewriteDraft({ ...it, text: it.before ?? it.text });
    write(text);
  });
  earlier.value = { name, texts: texts.slice(0, -1) };
}

/** `isOwnStep` is false for a change that only completes the last. */
export function setPairs(next: Pairs, name?: string, isPress = false, isOwnStep = true): void {
  const now = view.value;
  const press = isPress && name ? { name, before: lastChange.press?.before ?? pairs.value } : undefined;
  const verbatim = form.value?.fields.flatMap((it) => (it.isVerbatim ? it.name : [])) ?? [];
  // The work starts once the whole edit is made.
  edit(() => {
    if (now.type === "question") view.value = { ...now, pairs: next };
    else (isOwnStep ? setText : write)(withPairs(fileText.value, next, verbatim));
    Object.assign(lastChange, { name, press });
  }, isOwnStep);
}

/** For what is typed, which stands even where it is wrong. No text leaves the setting at its default. */
export const setValue = (name: string, ...texts: string[]): void =>
  setPairs(withTexts(pairs.value, name, ...texts), name);

/** For a button or a menu, which the rest of the question is made to fit. */
export const pressValue = (name: string, ...texts: string[]): void =>
  setPairs(withTexts(pairs.value, name, ...texts), name, true);
