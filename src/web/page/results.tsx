import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { capitalised } from "../../core/words.js";
import type { Answer, Fault } from "../protocol.js";
import { outlineOf, partAt } from "../texts/outline.js";
import { withoutStudy } from "../texts/scenario.js";
import { ActionDialog, Actions } from "./actions.js";
import { Blocks } from "./blocks.js";
import { draftNamed, saveDraft } from "./drafts.js";
import { fileText, setText } from "./editing.js";
import { isNarrow, LiveTable } from "./preview.js";
import { Distribution, Opened, openCell } from "./spread.js";
import { Steps } from "./steps.js";
import { go, guestsOf, look, view } from "./view.js";
import { Watch } from "./watch.js";
import {
  answer,
  cancel,
  contents,
  defined,
  fault,
  isCurrent,
  isStale,
  pinned,
  progress,
  setPinned,
  start,
  status,
} from "./work.js";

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
  const draft = place && !guestsOf(now) ? draftNamed(place.file) : undefined;
  // As when a template's units have made way for the user's own, and its study still names them.
  const hasSoundThings =
    now.type === "file" &&
    place?.file === now.name &&
    isCurrent("defined") &&
    defined.value?.points.size !== 0 &&
    partAt(outlineOf(fileText.value), "kind");
  const sorts = contents.value?.sorts.map(({ key }) => key) ?? [];
  return (
    <div class="trouble" role="alert">
      <h2>{isOurs ? "Anorak could not work this out" : "This needs a change"}</h2>
      <p>{place ? first : capitalised(first)}</p>
      {shown.length > 0 && <pre>{shown.join("\n")}</pre>}
      {answer.value && <p class="help">The faded answer is to an earlier question.</p>}
      {draft && !(now.type === "file" && now.name === draft.name) && (
        <button type="button" onClick={() => go({ type: "file", name: draft.name })}>
          Edit {draft.name}
        </button>
      )}
      {draft?.isUsed && !(now.type === "file" && now.name === draft.name) && (
        <button type="button" onClick={() => saveDraft({ ...draft, isUsed: false })}>
          Do without it
        </button>
      )}
      {hasSoundThings && (
        <button type="button" onClick={() => setText(withoutStudy(fileText.value, sorts))}>
          Remove the study, and keep the rest
        </button>
      )}
    </div>
  );
}

function Comparison({ blocks }: { blocks: NonNullable<Answer["comparison"]> }): JSX.Element {
  const unpin = (
    <button type="button" class="quiet" onClick={() => setPinned(undefined)}>
      Unpin
    </button>
  );
  if (blocks.length === 0)
    return <p class="aside">This result is pinned. Change something, to see before and after. {unpin}</p>;
  return (
    <section class="pinned" aria-label="Before and after">
      <div class="toolbar">
        <h2>Before and after</h2>
        {unpin}
      </div>
      <Blocks blocks={blocks} />
    </section>
  );
}

/** A menu that opened each case as the arrow keys passed it could never reach the second. */
function CasePicker({ cells }: { cells: readonly string[] }): JSX.Element {
  const [at, setAt] = useState(0);
  return (
    <div class="pick">
      <label>
        Click a square, bar or figure to open its case, or choose{" "}
        <select value={at} onChange={({ currentTarget: { value } }) => setAt(Number(value))}>
          {cells.map((label, place) => (
            <option key={place} value={place}>
              {label}
            </option>
          ))}
        </select>
      </label>
      <button type="button" onClick={() => openCell(at < cells.length ? at : 0)}>
        Open the case
      </button>
    </div>
  );
}

function Shown({ shown }: { shown: Answer }): JSX.Element {
  const { title, summary, tiles, dice, notes, lead, rest, spread, opened, cells, method, command, settings } = shown;
  const onCell = cells.length && !isStale.value ? openCell : undefined;
  return (
    <div class={isStale.value ? "answer stale" : "answer"} inert={fault.value !== undefined}>
      <header>
        <h1 class={(title || summary).length > LONGEST_HEADLINE ? "long" : undefined}>{title || summary}</h1>
        {command && <Actions shown={shown} />}
      </header>
      {dice && <p class="intro">Dice: {dice}</p>}
      {!isStale.value && <Steps steps={shown.steps} />}
      {notes.length > 0 && (
        <ul class="notes">
          {notes.map((note, at) => (
            <li key={at}>{note}</li>
          ))}
        </ul>
      )}
      {tiles.length > 0 && (
        <dl class="tiles">
          {tiles.map(({ name, label, text }) => (
            <div key={name} data-figure={name}>
              <dt>{label}</dt>
              <dd>{text}</dd>
            </div>
          ))}
        </dl>
      )}
      {pinned.value && shown.comparison && <Comparison blocks={shown.comparison} />}
      <Blocks blocks={lead} onCell={onCell} settings={settings} />
      {cells.length > 0 && <CasePicker cells={cells} />}
      {spread && <Distribution {...spread} />}
      <Blocks blocks={rest} onCell={onCell} settings={settings} />
      {!title && method && <p class="help">{`${settings && `${settings}. `}${method}`}</p>}
      {opened && look.value.cell !== undefined && !look.value.watch && (
        <Opened {...opened} canWatch={shown.hasPlayback} />
      )}
      {shown.hasPlayback && look.value.watch && !isStale.value && !shown.isSketch && (
        <Watch cells={cells} watching={look.value.watch} />
      )}
      <ActionDialog shown={shown} />
    </div>
  );
}

export function Results(): JSX.Element {
  return (
    <section id="results" class="results" aria-label="Results" tabIndex={-1}>
      <Status />
      {fault.value && <Trouble {...fault.value} />}
      {!isNarrow.value && defined.value?.previews.map((it) => <LiveTable key={`${it.path}`} {...it} />)}
      {!answer.value && !fault.value && status.value === "working" && <p class="awaited">Working out the answer…</p>}
      {answer.value && <Shown shown={answer.value} />}
    </section>
  );
}
