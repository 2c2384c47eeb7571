// What is being looked at, kept in step with the address bar.
import { batch, computed, effect, signal } from "@preact/signals";
import type { Opening, TextFile } from "../../report/pages/explorer.js";
import { fragmentOf, type Looking, type View, viewOf } from "../link.js";
import type { Pairs, Task } from "../protocol.js";
import { areKept, draftNamed, drafts } from "./drafts.js";
import { SHIPPED } from "./engine.js";
import { EXAMPLES } from "./examples.js";
import { complain } from "./notices.js";

const PLAIN: Looking = { show: "distribution" };

export const view = signal<View>(viewOf(EXAMPLES[0].link).view);
export const look = signal<Looking>(PLAIN);

/** The names of the files that the last run read. */
export const used = signal<readonly string[]>([]);

export const shippedFile = (name: string): TextFile | undefined => SHIPPED.find((it) => it.name === `${name}.yaml`);

const usedDrafts = (): TextFile[] =>
  drafts.value.filter(({ isUsed }) => isUsed).map(({ name, text }) => ({ name, text }));

export const task = computed((): Task | undefined => {
  const now = view.value;
  if (now.type === "question")
    return { type: "question", kind: now.kind, pairs: now.pairs, files: now.guests ?? usedDrafts() };
  if (now.type === "study") return { type: "file", name: now.name, files: [] };
  if (now.type !== "file") return undefined;
  return { type: "file", name: now.name, files: now.guests ?? drafts.value.map(({ name, text }) => ({ name, text })) };
});

/** A link holds only the files that its view needs, and never the user's other drafts. */
export const link = computed(() => {
  const [now, files] = [view.value, task.value?.files ?? []];
  const own = now.type === "file" ? files.filter(({ name }) => name === now.name) : [];
  const included = (name: string): boolean => now.type === "file" && name !== now.name && used.value.includes(name);
  const needed =
    now.type === "question"
      ? files
      : (now.type === "file" && now.guests) || [...own, ...files.filter(({ name }) => included(name))];
  return fragmentOf(now, look.value, needed);
});

/** Files that are just the user's own drafts are no guests. */
function asOwn(arrived: View): View {
  if (!("guests" in arrived) || !arrived.guests || !areKept(arrived.guests)) return arrived;
  const names = (files: readonly TextFile[]): string => `${files.map(({ name }) => name).sort()}`;
  const isSame = arrived.type === "file" || names(arrived.guests) === names(usedDrafts());
  return isSame ? { ...arrived, guests: undefined } : arrived;
}

/** Edits that follow one another this closely are one step for Back. */
const ONE_STEP_MS = 1000;
/** Browsers limit how often the address may change. */
const ADDRESS_DELAY_MS = 150;

/** Marks a step for Back whose files were the user's own. It shows them as they are now, not as its link holds them. */
const OWN_FILES = "own files";

let step: "new" | "same" = "same";
let lastEdit = 0;
let pending: number | undefined;

function writeAddress(): void {
  clearTimeout(pending);
  const { fragment } = link.value;
  const state = "guests" in view.value && view.value.guests ? null : OWN_FILES;
  if (fragment !== location.hash && step === "new") history.pushState(state, "", fragment);
  else if (fragment !== location.hash || state !== history.state) history.replaceState(state, "", fragment);
  step = "same";
}

export function go(next: View, looking = PLAIN): void {
  writeAddress();
  [step, lastEdit] = ["new", 0];
  batch(() => {
    view.value = asOwn(next);
    look.value = looking;
  });
  writeAddress();
}

export function follow(fragment: string): void {
  try {
    const found = viewOf(fragment);
    go(found.view, found.look);
  } catch (error) {
    complain(error);
  }
}

/** Whether the question was last changed in its form, and not by a link or Back. */
export const isEdited = (): boolean => lastEdit > 0;

export function setPairs(change: (pairs: Pairs) => Pairs): void {
  const now = view.value;
  if (now.type !== "question") return;
  if (Date.now() - lastEdit > ONE_STEP_MS) step = "new";
  lastEdit = Date.now();
  batch(() => {
    view.value = { ...now, pairs: change(now.pairs) };
    if (look.value.cell !== undefined) look.value = { ...look.value, cell: undefined };
  });
}

/** Gives one name these texts, in its old place. None leaves it at its default. */
export const setValue = (name: string, ...texts: string[]): void =>
  setPairs((pairs) => {
    const at = pairs.findIndex(([key]) => key === name);
    const others = pairs.filter(([key]) => key !== name);
    return others.toSpliced(at < 0 ? others.length : at, 0, ...texts.map((text) => [name, text] as const));
  });

function arrive(): void {
  clearTimeout(pending);
  try {
    const found = viewOf(location.hash.length > 1 ? location.hash : EXAMPLES[0].link);
    if (found.view.type === "file" && !found.view.guests && !draftNamed(found.view.name))
      throw new Error("This link is to a draft in another browser. Ask its sender for the file itself.");
    [step, lastEdit] = ["same", 0];
    const isOwn = history.state === OWN_FILES && (found.view.type !== "file" || draftNamed(found.view.name));
    batch(() => {
      view.value = isOwn && "guests" in found.view ? { ...found.view, guests: undefined } : asOwn(found.view);
      look.value = found.look;
    });
  } catch (error) {
    complain(error);
  }
}

export function startViewing(opening: Opening | null): void {
  if (location.hash.length > 1 || !opening) arrive();
  else if ("study" in opening) view.value = { type: "study", name: opening.study };
  else view.value = asOwn({ type: "file", name: opening.files[0].name, guests: opening.files });
  window.addEventListener("popstate", arrive);
  window.addEventListener("pagehide", writeAddress);
  effect(() => {
    void [view.value, look.value, drafts.value, used.value];
    clearTimeout(pending);
    pending = window.setTimeout(writeAddress, ADDRESS_DELAY_MS);
  });
}
