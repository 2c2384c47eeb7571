// Which of the user's files a question or a scenario sees.
import type { JSX } from "preact";
import { listed } from "../../core/words.js";
import type { View } from "../link.js";
import { adopt, drafts, saveDraft, usedDrafts } from "./drafts.js";
import { edit, go, leaveGuests, needed } from "./view.js";
import { broken, isCurrent } from "./work.js";

type Asked = View & { type: "question" | "file" };

function Guests({ now }: { now: View & { type: "question" } }): JSX.Element | null {
  const { guests = [] } = now;
  if (guests.length + usedDrafts.value.length === 0) return null;
  const useOwn = (): void => edit(leaveGuests);
  const keep = (): void =>
    edit(() => {
      adopt(guests, () => true);
      useOwn();
    });
  return (
    <p class="aside">
      This is as its sender saw it, {guests.length ? `with ${listed(guests.map(({ name }) => name))} and ` : ""}without
      your own files.{" "}
      {guests.length > 0 && (
        <button type="button" class="quiet" onClick={keep}>
          Keep and use
        </button>
      )}
      <button type="button" class="quiet" onClick={useOwn}>
        Use my files instead
      </button>
    </p>
  );
}

export function FilesInUse({ now }: { now: Asked }): JSX.Element | null {
  if (now.guests) return now.type === "question" ? <Guests now={now} /> : null;
  const others = drafts.value.filter(({ name }) => now.type === "question" || name !== now.name);
  if (others.length === 0) return null;
  const isNeeded = (name: string): boolean => isCurrent("needed") && needed.value.includes(name);
  const resting = others.filter(({ name }) => needed.value.includes(name)).map(({ name }) => name);
  const wrong = others.filter(({ name }) => broken.value.has(name)).map(({ name }) => name);
  return (
    <details class="files">
      <summary>
        Your files
        <small>
          {resting.length ? ` This uses ${listed(resting)}.` : " This uses none of them."}
          {wrong.length > 0 && <span class="mistake"> Left out for a mistake: {listed(wrong)}.</span>}
        </small>
      </summary>
      {others.map((draft) => (
        <div class="row" key={draft.name}>
          <label>
            <input
              type="checkbox"
              checked={draft.isUsed}
              onChange={() => edit(() => saveDraft({ ...draft, isUsed: !draft.isUsed }), false)}
            />{" "}
            {isNeeded(draft.name) ? <strong>{draft.name}</strong> : draft.name}
          </label>
          <button
            type="button"
            class="quiet"
            aria-label={`Open ${draft.name}`}
            onClick={() => go({ type: "file", name: draft.name })}
          >
            Open
          </button>
        </div>
      ))}
      <p class="help">Every question and scenario sees the ticked files. Where two define one thing, the newer wins.</p>
    </details>
  );
}
