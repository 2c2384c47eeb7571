// What is being looked at, kept in step with the address bar.
import { batch, computed, effect, signal } from "@preact/signals";
import type { Opening, TextFile } from "../../report/pages/explorer.js";
import { fragmentOf, type Looking, type View, viewOf } from "../link.js";
import type { Task } from "../protocol.js";
import { areKept, draftNamed, drafts, followOtherWindows, usedDrafts } from "./drafts.js";
import { SHIPPED } from "./engine.js";
import { EXAMPLES } from "./examples.js";
import { forgetReplaced, stateOnLoad, writeHistory } from "./history.js";
import { complain } from "./notices.js";

const PLAIN: Looking = { show: "distribution" };

export const view = signal<View>(viewOf(EXAMPLES[0].link).view);
export const look = signal<Looking>(PLAIN);

/** Counts the moves to another view, as against edits to this one. */
export const visits = signal(0);

/** The names of the files on which the last answer rested, oldest first. */
export const needed = signal<readonly string[]>([]);

export const shippedFile = (name: string): TextFile | undefined => SHIPPED.find((it) => it.name === `${name}.yaml`);

export const guestsOf = (it: View): readonly TextFile[] | undefined => ("guests" in it ? it.guests : undefined);

const namesOf = (files: readonly TextFile[]): string[] => files.map(({ name }) => name);

export const task = computed((): Task | undefined => {
  const now = view.value;
  if (now.type === "study") return { type: "file", name: now.name, files: [], inUse: [] };
  if (now.type !== "question" && now.type !== "file") return undefined;
  const files = now.guests ?? drafts.value.map(({ name, text }) => ({ name, text }));
  const own = { files, inUse: namesOf(now.guests ?? usedDrafts.value) };
  return now.type === "file"
    ? { type: "file", name: now.name, ...own }
    : { type: "question", kind: now.kind, pairs: now.pairs, ...own };
});

/** A link holds only the files that its view needs, and never the user's other drafts. */
const linkedFiles = computed((): readonly TextFile[] => {
  const now = view.value;
  if (now.type !== "question" && now.type !== "file") return [];
  const names = now.type === "file" ? [now.name, ...needed.value.filter((it) => it !== now.name)] : needed.value;
  return now.guests ?? names.flatMap((name) => draftNamed(name) ?? []);
});

export const link = computed(() => fragmentOf(view.value, look.value, linkedFiles.value));

/** Files that are just the user's own drafts are no guests, unless another draft in use could change the answer. */
function asOwn(arrived: View): View {
  const guests = guestsOf(arrived);
  if (!guests || !("guests" in arrived) || !areKept(guests)) return arrived;
  const inHand = arrived.type === "file" ? arrived.name : undefined;
  const others = (files: readonly TextFile[]): string[] => namesOf(files).filter((it) => it !== inHand);
  return `${others(guests)}` === `${others(usedDrafts.value)}` ? { ...arrived, guests: undefined } : arrived;
}

/** Edits that follow one another this closely are one step for Back. */
const ONE_STEP_MS = 1000;
const ADDRESS_DELAY_MS = 150;
const RETRY_MS = 2000;

/** Marks a step for Back whose files were the user's own. It shows them as they are now, not as its link holds them. */
const OWN_FILES = "own files";

let isNewStep = false;
let lastEdit = 0;
let pending: number | undefined;
/** The view as a link gave it, for as long as it is unchanged. */
let asLinked: View | undefined;

function writeAddress(): void {
  clearTimeout(pending);
  const state = guestsOf(view.value) || asLinked ? null : OWN_FILES;
  if (writeHistory(link.value.fragment, state, isNewStep)) isNewStep = false;
  else pending = window.setTimeout(writeAddress, RETRY_MS);
}

function show(next: View, looking: Looking, linked?: View): void {
  [lastEdit, asLinked] = [0, linked];
  batch(() => {
    view.value = next;
    look.value = looking;
    visits.value++;
  });
}

export function go(next: View, looking = PLAIN): void {
  writeAddress();
  isNewStep = true;
  show(asOwn(next), looking);
  scrollTo(0, 0);
  writeAddress();
}

/** Opens something over the page, as a step that Back undoes. */
export function openOver(change: Partial<Looking>): void {
  writeAddress();
  isNewStep = true;
  look.value = { ...look.value, ...change };
  writeAddress();
}

export function lookAt(change: Partial<Looking>): void {
  look.value = { ...look.value, ...change };
}

/** A link without files is to a question that had none. */
const withItsFiles = (linked: View): View =>
  linked.type === "question" ? { ...linked, guests: linked.guests ?? [] } : linked;

export function follow(fragment: string): void {
  try {
    const found = viewOf(fragment);
    go(withItsFiles(found.view), found.look);
  } catch (error) {
    complain(error);
  }
}

/** Leaves a link's files for the user's own. */
export function leaveGuests(): void {
  asLinked = undefined;
  if (view.value.type === "question") view.value = { ...view.value, guests: undefined };
}

/** Whether the view was last changed on the page, and not by a link or Back. */
export const isEdited = (): boolean => lastEdit > 0;

/** Makes a change to the view or its file. What was open over the old answer is closed. */
export function edit(change: () => void, isOwnStep = true): void {
  if (isOwnStep && view.value.type === "question" && Date.now() - lastEdit > ONE_STEP_MS) isNewStep = true;
  [lastEdit, asLinked] = [Date.now(), undefined];
  batch(() => {
    change();
    const { show, measure, ...open } = look.value;
    if (Object.values(open).some((it) => it !== undefined)) look.value = { show, measure };
  });
}

function arrive(state: string | null): void {
  clearTimeout(pending);
  forgetReplaced();
  try {
    const hasLink = location.hash.length > 1;
    const found = viewOf(hasLink ? location.hash : EXAMPLES[0].link);
    const isLost = found.view.type === "file" && !draftNamed(found.view.name);
    if (isLost && !guestsOf(found.view))
      throw new Error("This link is to a draft in another browser. Ask its sender for the file itself.");
    isNewStep = false;
    const linked = withItsFiles(found.view);
    if (!hasLink || (state === OWN_FILES && !isLost))
      show("guests" in linked ? { ...linked, guests: undefined } : linked, found.look);
    else show(asOwn(linked), found.look, linked);
  } catch (error) {
    complain(error);
  }
}

export function startViewing(opening: Opening | null): void {
  if (location.hash.length > 1 || !opening || "reports" in opening) arrive(stateOnLoad());
  else if ("study" in opening) view.value = { type: "study", name: opening.study };
  else {
    const linked: View = { type: "file", name: opening.files[0].name, guests: opening.files };
    show(asOwn(linked), PLAIN, linked);
  }
  window.addEventListener("popstate", () => arrive(history.state));
  // A draft is saved without its address.
  window.addEventListener("pagehide", () => view.value.type !== "file" && writeAddress());
  followOtherWindows(() => {
    if (asLinked) view.value = asLinked;
  });
  effect(() => {
    void [view.value, look.value, drafts.value, needed.value];
    clearTimeout(pending);
    pending = window.setTimeout(writeAddress, ADDRESS_DELAY_MS);
  });
}
