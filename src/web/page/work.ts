// Keeps the answer following the view.
import { batch, computed, effect, signal } from "@preact/signals";
import { distinct } from "../../core/lists.js";
import { capitalised, listed } from "../../core/words.js";
import type {
  Answer,
  Contents,
  Defined,
  Fault,
  Form,
  Look,
  Message,
  Offer,
  Pairs,
  Pinned,
  Planned,
  Task,
} from "../protocol.js";
import { textsOf } from "../texts/scenario.js";
import { usedDrafts } from "./drafts.js";
import { form, lastChange, pairs, setPairs } from "./editing.js";
import { call, run, stop } from "./engine.js";
import { complain } from "./notices.js";
import { remember, remembered } from "./storage.js";
import { guestsOf, isEdited, leaveGuests, look, needed, task, view, visits } from "./view.js";

export const contents = signal<Contents | undefined>(undefined);
export const broken = signal<ReadonlyMap<string, Fault>>(new Map());
export const defined = signal<Defined | undefined>(undefined);
export const openings = signal<ReadonlyMap<string, Pairs>>(new Map());
export const planned = signal<Planned | undefined>(undefined);
export const offers = signal<ReadonlyMap<string, Offer>>(new Map());
/** Whether the form's further settings are on show, and once they have been tried, how their values fit. */
const isUnfolded = signal(false);
export const setUnfolded = (isOpen: boolean): void => {
  isUnfolded.value = isOpen;
};
export const moreOffers = signal<{ of: unknown; offers: ReadonlyMap<string, Offer> } | undefined>(undefined);
export const answer = signal<Answer | undefined>(undefined);
export const fault = signal<Fault | undefined>(undefined);

const subjectOf = (it: Task | undefined): string => (it ? (it.type === "file" ? `file ${it.name}` : it.kind) : "");

/** Each kind of question, and each file, has a pin of its own. */
const pins = signal<Readonly<Record<string, Pinned | undefined>>>({});
export const pinned = computed(() => pins.value[`of ${subjectOf(task.value)}`]);

export function setPinned(it: Pinned | undefined): void {
  pins.value = { ...pins.peek(), [`of ${subjectOf(task.peek())}`]: it };
}

/** What else the last press changed, or why it could not be done. */
const lastRemark = signal<{ name: string; text: string; isRefusal: boolean; about: string } | undefined>(undefined);
export const remark = computed(() => (lastRemark.value?.about === `${pairs.value}` ? lastRemark.value : undefined));

/** `held` is for work that the page never came back from, which is not started again unasked. */
export const status = signal<"working" | "refining" | "done" | "stopped" | "held">("working");
export const progress = signal<number | undefined>(undefined);
/** What has been heard of the present task. Anything else on show is of an earlier one. */
const heard = signal<readonly Message["type"][]>([]);
export const isCurrent = (type: Message["type"]): boolean => heard.value.includes(type);
export const areOffersCurrent = computed(
  () => isCurrent("offers") && (!isUnfolded.value || moreOffers.value?.of === offers.value),
);
export const isStale = computed(() => !isCurrent("answer") || fault.value !== undefined);
/** Counts the answers that were worked out, as against those only looked at in another way. */
export const answerCount = signal(0);

const UNFINISHED = "anorak:unfinished";
/** After work that took longer than this, a run waits for the typing to pause. */
const QUICK_MS = 120;
const PAUSE_MS = 250;

const [show, measure, cell] = [
  computed(() => look.value.show),
  computed(() => look.value.measure),
  computed(() => look.value.cell),
];
const fullLook = computed(
  (): Look => ({ show: show.value, measure: measure.value, cell: cell.value, pinned: pinned.value }),
);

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
  const kept = pairs.value.filter(([name]) => !isGone(name));
  if (view.value.type === "question" && kept.length < pairs.value.length) setPairs(kept, lastChange.name, true, false);
}

function takeMended({ pairs: next, why, isRefused }: Message & { type: "mended" }): void {
  const [old, name] = [pairs.value, lastChange.name ?? ""];
  const changes = distinct([...old, ...next].map(([key]) => key)).flatMap((key) => {
    const label = form.value?.fields.find((it) => it.name === key)?.label ?? capitalised(key);
    const now = `${textsOf(next, key)}`;
    return now === `${textsOf(old, key)}` ? [] : `${label} ${now ? `is now ${now}` : "was reset"}`;
  });
  setPairs(next, name, false, false);
  const text = isRefused ? `That cannot be done: ${why}` : `To fit this, ${listed(changes)}.`;
  lastRemark.value = { name, text, isRefusal: isRefused, about: `${pairs.value}` };
}

/** A link that fails without any files was not sent as it stands. It may be meant for the user's own. */
function triesOwnFiles(): boolean {
  const now = view.value;
  const isWorthIt =
    now.type === "question" && guestsOf(now)?.length === 0 && !isEdited() && usedDrafts.value.length > 0;
  if (isWorthIt) leaveGuests();
  return isWorthIt;
}

function finish(as: "done" | "stopped"): void {
  [status.value, progress.value] = [as, undefined];
  remember(UNFINISHED, null);
}

export function start(): void {
  const now = task.peek();
  if (!now) return;
  const started = performance.now();
  const hear = (news: Message): void => {
    if (task.peek() !== now && JSON.stringify(task.peek()) !== JSON.stringify(now)) return;
    const isFirst = !heard.value.includes(news.type);
    if (isFirst) heard.value = [...heard.value, news.type];
    if (news.type === "broken") broken.value = news.broken;
    if (news.type === "defined") defined.value = news.defined;
    if (news.type === "openings") openings.value = news.openings;
    if (news.type === "form") takeForm(news.form);
    if (news.type === "needed" && `${needed.value}` !== `${news.names}`) needed.value = news.names;
    if (news.type === "planned") planned.value = news.planned;
    if (news.type === "offers") offers.value = news.offers;
    if (news.type === "mended") takeMended(news);
    if (news.type === "progress") progress.value = news.share;
    if (news.type !== "answer" && (news.type !== "fault" || triesOwnFiles())) return;
    if (isFirst) wasQuick = performance.now() - started < QUICK_MS;
    lastChange.press = undefined;
    fault.value = news.type === "fault" ? news.fault : undefined;
    if (news.type === "answer") {
      [answer.value, status.value] = [news.answer, "refining"];
      answerCount.value++;
    }
    if (news.type === "fault" || news.isLast) finish("done");
  };
  batch(() => {
    [status.value, progress.value] = ["working", undefined];
  });
  remember(UNFINISHED, markOf(now));
  // What was typed and is wrong must stay, to be mended by hand.
  const press = fault.peek() ? undefined : lastChange.press;
  run(now, fullLook.peek(), press, (news) => batch(() => hear(news)));
}

export function cancel(): void {
  clearTimeout(waiting);
  stop();
  if (!heard.peek().includes("fault")) fault.value = undefined;
  finish("stopped");
}

export function startWorking(): void {
  call("contents").then((found) => (contents.value = found), complain);
  const unfinished = remembered(UNFINISHED);
  let last: Task | undefined;
  let lastText: string | undefined;
  effect(() => {
    void visits.value;
    Object.assign(lastChange, { name: undefined, press: undefined });
    lastRemark.value = undefined;
  });
  effect(() => {
    const now = task.value;
    const text = JSON.stringify(now ?? null);
    if (text === lastText) return;
    // A file from a link that is edited may take another name, and is still the same subject.
    const [isNew, isOpening] = [subjectOf(now) !== subjectOf(last) && !isEdited(), lastText === undefined];
    if (!isNew && subjectOf(now) !== subjectOf(last)) setPinned(pins.peek()[`of ${subjectOf(last)}`]);
    [last, lastText] = [now, text];
    clearTimeout(waiting);
    heard.value = [];
    if (isNew) {
      for (const it of [answer, fault, planned, defined, form]) it.value = undefined;
      if (now?.type !== "question") openings.value = new Map();
      [offers.value, moreOffers.value, needed.value] = [new Map(), undefined, []];
    }
    if (!now) return cancel();
    if (isOpening && unfinished === markOf(now)) status.value = "held";
    else if (isNew || wasQuick || lastChange.press) start();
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
  effect(() => {
    const of = offers.value;
    if (!isUnfolded.value || of.size === 0 || moreOffers.peek()?.of === of) return;
    call("moreOffers").then((found) => {
      if (found) moreOffers.value = { of, offers: found };
    }, complain);
  });
  // Leaving in good order is not a crash.
  window.addEventListener("pagehide", () => remember(UNFINISHED, null));
}
