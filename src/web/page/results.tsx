import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { capitalised } from "../../core/words.js";
import type { View } from "../link.js";
import { type Answer, type AsQuestion, type Fault, SHEET } from "../protocol.js";
import { Blocks } from "./blocks.js";
import { draftNamed, saveDraft } from "./drafts.js";
import { call } from "./engine.js";
import { complain } from "./notices.js";
import { copy, printPage, save } from "./saving.js";
import { Distribution, Opened, openCell } from "./spread.js";
import { go, link, look, shippedFile, view } from "./view.js";
import { Watch } from "./watch.js";
import { answer, cancel, fault, isStale, pinned, progress, start, status } from "./work.js";

const LONGEST_HEADLINE = 90;

const SAID = {
  working: "Working…",
  refining: "A first look. Refining…",
  stopped: "Stopped.",
  held: "This did not finish last time, so it has not been started.",
  done: "",
};

function Status(): JSX.Element {
  const now = status.value;
  const isBusy = now === "working" || now === "refining";
  const left = isStale.value
    ? " What is shown is the answer to an earlier question."
    : " These figures are a first look.";
  return (
    <div class={`status ${now}`} data-status={now}>
      <span role="status">{SAID[now] + (now === "stopped" && answer.value ? left : "")}</span>
      {isBusy && (
        <progress aria-label="Progress" {...(progress.value === undefined ? {} : { value: progress.value })} />
      )}
      {now !== "done" && (
        <button type="button" onClick={isBusy ? cancel : start}>
          {isBusy ? "Cancel" : "Run"}
        </button>
      )}
    </div>
  );
}

function Trouble({ message, place, isOurs }: Fault): JSX.Element {
  const [first, ...shown] = message.split("\n");
  const now = view.value;
  const draft = place && !("guests" in now && now.guests) ? draftNamed(place.file) : undefined;
  return (
    <div class="trouble" role="alert">
      <h2>{isOurs ? "Anorak could not work this out" : "This needs a change"}</h2>
      <p>{place ? first : capitalised(first)}</p>
      {shown.length > 0 && <pre>{shown.join("\n")}</pre>}
      {draft && !(now.type === "file" && now.name === draft.name) && (
        <button type="button" onClick={() => go({ type: "file", name: draft.name })}>
          Edit {draft.name}
        </button>
      )}
      {draft && now.type === "question" && (
        <button type="button" onClick={() => saveDraft({ ...draft, isUsed: false })}>
          Do without it
        </button>
      )}
    </div>
  );
}

function copyLink(): void {
  const { fragment, isWhole } = link.value;
  if (!isWhole) {
    complain("Your files are too large for a link. Send the files themselves.");
    return;
  }
  const hint =
    location.protocol === "file:" ? " Someone with their own copy of this page can paste it under Write." : "";
  copy(location.href.replace(/#.*/s, "") + fragment, `Link copied.${hint}`);
}

/** The file goes too, if the question needs its definitions. */
function openInForm({ name, guests }: View & { type: "file" }, { kind, pairs, needsFile }: AsQuestion): void {
  const draft = guests ? undefined : draftNamed(name);
  if (draft && needsFile) saveDraft({ ...draft, isUsed: true });
  go({ type: "question", kind, pairs, guests: needsFile ? guests : undefined });
}

function Actions({ shown }: { shown: Answer }): JSX.Element {
  const [menu, rulings] = [useRef<HTMLDetailsElement>(null), useRef<HTMLDialogElement>(null)];
  const [now, { question }] = [view.value, shown];
  const shipped = now.type === "study" ? shippedFile(now.name) : undefined;
  const item = (label: string, act: () => unknown): JSX.Element => (
    <button
      type="button"
      key={label}
      onClick={() => {
        menu.current?.removeAttribute("open");
        act();
      }}
    >
      {label}
    </button>
  );
  return (
    <div class="toolbar actions">
      {shipped && (
        <button
          type="button"
          onClick={() => go({ type: "file", name: shipped.name, guests: [{ name: shipped.name, text: shipped.text }] })}
        >
          Edit a copy
        </button>
      )}
      {question && now.type === "file" && (
        <button
          type="button"
          onClick={() => openInForm(now, question)}
          title="Ask the same with a control for each setting"
        >
          Open in the form
        </button>
      )}
      <button type="button" onClick={() => (pinned.value = shown)} title="Keep this result, to compare with the next">
        Pin
      </button>
      <button type="button" onClick={() => rulings.current?.showModal()}>
        Rulings
      </button>
      <button type="button" onClick={() => call("download", SHEET).then(({ text }) => printPage(text), complain)}>
        Print
      </button>
      <button type="button" onClick={copyLink}>
        Copy link
      </button>
      <details class="menu" ref={menu}>
        <summary>Download</summary>
        <div>
          {status.value !== "done" && <p class="help">These will have the figures of the first look.</p>}
          {shown.downloads.map(({ name, label }) =>
            item(label, () => call("download", name).then(({ text }) => save(name, text), complain)),
          )}
          {item("Copy the command", () => copy(shown.command ?? "", "Command copied."))}
        </div>
      </details>
      <dialog ref={rulings} aria-labelledby="rulings">
        <div class="toolbar">
          <h2 id="rulings">Rulings in use</h2>
          <button type="button" onClick={() => rulings.current?.close()}>
            Close
          </button>
        </div>
        <Blocks
          blocks={[
            { type: "text", text: "Our choices where the rules are silent. A house rule may override them." },
            { type: "list", items: shown.rulings },
          ]}
        />
      </dialog>
    </div>
  );
}

function Tiles({ shown, beside }: { shown: Answer; beside?: Answer }): JSX.Element {
  return (
    <dl class="tiles">
      {shown.tiles.map(({ name, label, text }) => {
        const old = beside?.tiles.find((it) => it.name === name);
        return (
          <div key={name} data-figure={name}>
            <dt>{label}</dt>
            <dd>{text}</dd>
            {old && <dd class="was">Pinned: {old.text}</dd>}
          </div>
        );
      })}
    </dl>
  );
}

/** What sets a pinned question apart from the one on show. */
function difference(old: Answer, shown: Answer): string {
  const own = old.asked
    .split(", ")
    .filter((setting) => old.kind !== shown.kind || !shown.asked.split(", ").includes(setting));
  if (old.title) return old.title;
  return own.length
    ? own.join(", ")
    : old.summary === shown.summary
      ? "this result. Now change something"
      : "the earlier result";
}

function Shown({ shown }: { shown: Answer }): JSX.Element {
  const { title, summary, tiles, dice, notes, lead, rest, spread, opened, cells, method, command } = shown;
  const old = pinned.value;
  const isBeside = old?.kind === shown.kind && old.tiles.length > 0 && tiles.length > 0;
  const onCell = cells.length ? openCell : undefined;
  return (
    <div class={isStale.value ? "answer stale" : "answer"} inert={isStale.value && fault.value !== undefined}>
      <header>
        <h1 class={(title || summary).length > LONGEST_HEADLINE ? "long" : undefined}>{title || summary}</h1>
        {command && <Actions shown={shown} />}
      </header>
      {dice && <p class="intro">Dice: {dice}</p>}
      {old && (
        <p class="aside">
          Pinned: {difference(old, shown)}.{!isBeside && " It is shown below."}{" "}
          <button type="button" class="quiet" onClick={() => (pinned.value = undefined)}>
            Unpin
          </button>
        </p>
      )}
      {notes.length > 0 && (
        <ul class="notes">
          {notes.map((note, at) => (
            <li key={at}>{note}</li>
          ))}
        </ul>
      )}
      {tiles.length > 0 && <Tiles shown={shown} beside={isBeside ? old : undefined} />}
      <Blocks blocks={lead} onCell={onCell} />
      {onCell && (
        <label class="pick">
          Click a square or bar for its distribution, or choose
          <select value="" onChange={({ currentTarget: { value } }) => value && openCell(Number(value))}>
            <option value="">a case…</option>
            {cells.map((label, at) => (
              <option key={at} value={at}>
                {label}
              </option>
            ))}
          </select>
        </label>
      )}
      {old && !isBeside && (
        <section class="pinned" aria-label="The pinned result">
          <h2>Pinned: {old.title || old.summary}</h2>
          {old.tiles.length > 0 && <Tiles shown={old} />}
          <Blocks blocks={old.lead.slice(0, old.lead.findIndex(({ type }) => type === "chart") + 1 || undefined)} />
        </section>
      )}
      {shown.hasPlayback && <Watch cells={cells} />}
      {spread && <Distribution {...spread} />}
      <Blocks blocks={rest} onCell={onCell} />
      {!title && method && <p class="help">{`Settings: ${shown.asked}. ${method}`}</p>}
      {opened && look.value.cell !== undefined && <Opened {...opened} />}
    </div>
  );
}

export function Results(): JSX.Element {
  return (
    <section id="results" class="results" aria-label="Results" tabIndex={-1}>
      <Status />
      {fault.value && <Trouble {...fault.value} />}
      {!answer.value && !fault.value && status.value === "working" && <p class="awaited">Working out the answer…</p>}
      {answer.value && <Shown shown={answer.value} />}
    </section>
  );
}
