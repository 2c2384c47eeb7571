import type { JSX } from "preact";
import { NEW_DESIGN, type Step } from "../protocol.js";
import { adopt, draftNamed, drafts, saveDraft } from "./drafts.js";
import { say } from "./notices.js";
import { applyChanges } from "./tuning.js";
import { edit, go, guestsOf, leaveGuests, view } from "./view.js";

/** A design gets a name that no file has yet, so that one search never replaces another's. */
function withFreeName(step: Step): Step {
  const texts = [...drafts.value, ...(guestsOf(view.value) ?? [])].map(({ text }) => text).join();
  let number = 1;
  while (new RegExp(`design[-_ ]${number}\\b`, "i").test(texts)) number++;
  return step.file && step.question
    ? JSON.parse(JSON.stringify(step).replaceAll(NEW_DESIGN, `design-${number}`))
    : step;
}

function take({ file, question }: Step): void {
  const now = view.value;
  const guests = guestsOf(now);
  const keep = (): void => {
    // The step may rest on a link's files, or on the file in hand.
    adopt(now.type === "file" && guests ? guests.toReversed() : (guests ?? []), () => true);
    const inHand = now.type === "file" && !guests && question ? draftNamed(now.name) : undefined;
    // As the newest, it wins in the question just as it does here.
    if (inHand) saveDraft({ ...inHand, isUsed: true });
    if (file) say(`${adopt([file], () => true)} is now in use, among your files.`);
    leaveGuests();
  };
  edit(keep, false);
  if (question) go({ type: "question", ...question });
}

export function Steps({ steps }: { steps: readonly Step[] }): JSX.Element | null {
  if (steps.length === 0) return null;
  return (
    <div class="toolbar steps">
      {steps.map((step, at) => (
        <button
          type="button"
          key={step.label}
          class={at ? undefined : "main"}
          onClick={() => (step.changes ? applyChanges(step.changes) : take(withFreeName(step)))}
        >
          {step.label}
        </button>
      ))}
    </div>
  );
}
