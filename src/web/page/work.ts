// Keeps the answer following the view.
import { batch, computed, effect, signal } from "@preact/signals";
import type { Answer, Contents, Fault, Form, Look, News, Planned, Task } from "../protocol.js";
import { remember, remembered } from "./drafts.js";
import { call, run, stop } from "./engine.js";
import { complain } from "./notices.js";
import { isEdited, look, setPairs, task, used, view } from "./view.js";

export const contents = signal<Contents | undefined>(undefined);
export const form = signal<Form | undefined>(undefined);
export const planned = signal<Planned | undefined>(undefined);
export const answer = signal<Answer | undefined>(undefined);
export const fault = signal<Fault | undefined>(undefined);
export const pinned = signal<Answer | undefined>(undefined);

/** `held` is for work that the page never came back from, which is not started again unasked. */
export const status = signal<"working" | "refining" | "done" | "stopped" | "held">("working");
export const progress = signal<number | undefined>(undefined);
/** Whether the answer on show is to an earlier question. */
export const isStale = signal(false);
/** Counts the answers that were worked out, as against those only looked at in another way. */
export const answerCount = signal(0);

const UNFINISHED = "anorak:unfinished";
/** After work that took longer than this, a run waits for the typing to pause. */
const QUICK_MS = 120;
const PAUSE_MS = 250;

const fullLook = computed((): Look => ({ ...look.value, pinned: pinned.value?.plots }));

/** Enough of a task to tell it from another. */
const markOf = (it: Task): string =>
  JSON.stringify([it.type === "file" ? it.name : it.pairs, it.files.map(({ text }) => text.length)]);

let wasQuick = true;
let waiting: number | undefined;

function takeForm(next: Form): void {
  const before = form.value?.kind === next.kind ? form.value : undefined;
  // While a formula is half typed, its params keep their controls. Once it is whole, a control's value goes if
  // its param is lost or given another value in the text.
  if (next.isPartial && before) return;
  form.value = next;
  const usualIn = (own: Form, name: string): string | undefined => own.fields.find((it) => it.name === name)?.usual;
  const isGone = (name: string): boolean =>
    !!before && isEdited() && ![undefined, usualIn(next, name)].includes(usualIn(before, name));
  const now = view.value;
  if (now.type === "question" && now.pairs.some(([name]) => isGone(name)))
    setPairs((pairs) => pairs.filter(([name]) => !isGone(name)));
}

function finish(as: "done" | "stopped"): void {
  [status.value, progress.value] = [as, undefined];
  remember(UNFINISHED, null);
}

export function start(): void {
  const now = task.peek();
  if (!now) return;
  const started = performance.now();
  let isFirst = true;
  const hear = (news: News): void => {
    if (news.type === "form") takeForm(news.form);
    if (news.type === "planned") planned.value = news.planned;
    if (news.type === "progress") progress.value = news.share;
    if (news.type !== "answer" && news.type !== "fault") return;
    if (isFirst) wasQuick = performance.now() - started < QUICK_MS;
    isFirst = false;
    fault.value = news.type === "fault" ? news.fault : undefined;
    if (news.type === "answer") {
      [answer.value, isStale.value, status.value] = [news.answer, false, "refining"];
      if (`${used.value}` !== `${news.answer.used}`) used.value = news.answer.used;
      answerCount.value++;
    }
    if (news.type === "fault" || news.isLast) finish("done");
  };
  batch(() => {
    [status.value, progress.value] = ["working", undefined];
  });
  remember(UNFINISHED, markOf(now));
  run(now, fullLook.peek(), (news) => batch(() => hear(news)));
}

export function cancel(): void {
  clearTimeout(waiting);
  stop();
  finish("stopped");
}

const subjectOf = (it: Task | undefined): string => (it ? (it.type === "file" ? `file ${it.name}` : it.kind) : "");

export function startWorking(): void {
  call("contents").then((found) => (contents.value = found), complain);
  const unfinished = remembered(UNFINISHED);
  let last: Task | undefined;
  let lastText: string | undefined;
  effect(() => {
    const now = task.value;
    const text = JSON.stringify(now ?? null);
    if (text === lastText) return;
    const [isNew, isOpening] = [subjectOf(now) !== subjectOf(last), lastText === undefined];
    [last, lastText] = [now, text];
    clearTimeout(waiting);
    isStale.value = true;
    if (isNew) [answer.value, fault.value, planned.value] = [undefined, undefined, undefined];
    if (!now) return cancel();
    if (isOpening && unfinished === markOf(now)) status.value = "held";
    else if (isNew || wasQuick) start();
    else [status.value, waiting] = ["working", window.setTimeout(start, PAUSE_MS)];
  });
  effect(() => {
    const next = fullLook.value;
    if (!answer.peek() || fault.peek()) return;
    const asked = task.peek();
    call("look", next).then((found) => {
      if (found && asked === task.peek() && !isStale.peek()) answer.value = found;
      // The worker was replaced, and its result went with it.
      else if (!found && answer.peek()?.command && status.peek() !== "working") start();
    }, complain);
  });
  // Leaving in good order is not a crash.
  window.addEventListener("pagehide", () => remember(UNFINISHED, null));
}
