// What can be done with an answer.
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { type Answer, SHEET } from "../protocol.js";
import { Blocks } from "./blocks.js";
import { Dialog } from "./dialog.js";
import { adopt } from "./drafts.js";
import { call } from "./engine.js";
import { complain } from "./notices.js";
import { copy, printPage, save } from "./saving.js";
import { TuneDialog, takeCopy } from "./tuning.js";
import { go, link, look, lookAt, openOver, view } from "./view.js";
import { isStale, setPinned, status } from "./work.js";

export function copyLink(): void {
  const { fragment, isWhole } = link.value;
  if (!isWhole) {
    complain("Your files are too large for a link. Send the files themselves.");
    return;
  }
  const hint =
    location.protocol === "file:" ? " Someone with their own copy of this page can paste it under Write." : "";
  copy(location.href.replace(/#.*/s, "") + fragment, `Link copied.${hint}`);
}

function Downloads({ shown }: { shown: Answer }): JSX.Element {
  const menu = useRef<HTMLDetailsElement>(null);
  const close = (): void => menu.current?.removeAttribute("open");
  useEffect(() => {
    const listening = new AbortController();
    const leave = (event: Event): void => {
      if (event instanceof KeyboardEvent ? event.key === "Escape" : !menu.current?.contains(event.target as Node))
        close();
    };
    for (const type of ["keydown", "pointerdown"]) window.addEventListener(type, leave, listening);
    return () => listening.abort();
  }, []);
  const item = (label: string, act: () => unknown): JSX.Element => (
    <button
      type="button"
      key={label}
      onClick={() => {
        close();
        act();
      }}
    >
      {label}
    </button>
  );
  return (
    <details class="menu" ref={menu}>
      <summary>Download</summary>
      <div>
        {status.value !== "done" && <p class="help">These will have the figures of the first look.</p>}
        {shown.downloads.map(({ name, label }) =>
          item(label, () => call("download", name).then((file) => save(file.name, file.text), complain)),
        )}
        {item("Copy the command", () => copy(shown.command ?? "", "Command copied."))}
      </div>
    </details>
  );
}

/** The original is pinned, so that each edit shows its before and after. */
async function editCopy(): Promise<void> {
  const original = await call("pin");
  takeCopy();
  setPinned(original);
}

async function makeStudy(): Promise<void> {
  const now = view.value;
  const file = await call("study");
  if (now.type === "question") adopt(now.guests ?? [], () => true);
  go({ type: "file", name: adopt([file], () => false)[0] });
}

export function Actions({ shown }: { shown: Answer }): JSX.Element {
  const now = view.value;
  const button = (label: string, act: () => unknown, title?: string): JSX.Element => (
    <button type="button" onClick={act} title={title}>
      {label}
    </button>
  );
  return (
    <div class="toolbar actions" inert={isStale.value || shown.isSketch}>
      {shown.hasPlayback && (
        <button type="button" class="main" onClick={() => openOver({ watch: { turn: 0 } })}>
          Watch
        </button>
      )}
      {now.type === "study" && button("Edit a copy", () => editCopy().catch(complain))}
      {shown.canTune &&
        button("Tune this", () => openOver({ over: "tuning" }), "Find the values that make its claims hold")}
      {now.type === "question" &&
        button("Make a study", () => makeStudy().catch(complain), "Keep this as a file, with claims to judge")}
      {button("Pin", () => call("pin").then(setPinned, complain), "Keep this result, to compare with the next")}
      {button("Rulings", () => openOver({ over: "rulings" }))}
      {button("Print", () => call("download", SHEET).then(({ text }) => printPage(text), complain))}
      {button("Copy link", copyLink)}
      <Downloads shown={shown} />
    </div>
  );
}

/** The dialog that one of the actions has opened. */
export function ActionDialog({ shown }: { shown: Answer }): JSX.Element | null {
  const close = (): void => lookAt({ over: undefined });
  if (look.value.over === "tuning" && shown.canTune && !isStale.value) return <TuneDialog onClose={close} />;
  if (look.value.over !== "rulings") return null;
  return (
    <Dialog title="Rulings in use" onClose={close}>
      <Blocks
        blocks={[
          { type: "text", text: "Our choices where the rules are silent. A house rule may override them." },
          { type: "list", items: shown.rulings },
        ]}
      />
    </Dialog>
  );
}
