import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { View } from "../link.js";
import { adopt, draftNamed, drafts, freeName, removeDraft, saveDraft } from "./drafts.js";
import { Editor } from "./editor.js";
import { languageOf } from "./languages.js";
import { complain } from "./notices.js";
import { openFiles } from "./opening.js";
import { save } from "./saving.js";
import { follow, go, view } from "./view.js";
import { contents, fault } from "./work.js";

export function OpenButton(): JSX.Element {
  return (
    <label class="button">
      Open a file
      <input
        type="file"
        class="unseen"
        multiple
        accept=".yaml,.yml,.json,.csv,.tsv,.txt,.dice"
        onChange={({ currentTarget: input }) => openFiles([...(input.files ?? [])]).then(() => (input.value = ""))}
      />
    </label>
  );
}

/** The place to start or pick a file. */
export function FileList(): JSX.Element {
  const [pasted, setPasted] = useState("");
  const begin = (name: string, text: string): void => {
    const own = freeName({ name, text });
    saveDraft({ name: own, text, isUsed: own === name });
    go({ type: "file", name: own });
  };
  return (
    <div class="page">
      <h1>Write your own</h1>
      <p class="intro">
        Ships, house rules and scenarios are small text files. They stay in this browser, and nothing is sent anywhere.
      </p>
      <h2>Your drafts</h2>
      {drafts.value.length === 0 && <p>None yet. Start one below, or drop YAML and CSV files anywhere on this page.</p>}
      <ul class="cards">
        {drafts.value.map(({ name, isUsed }) => (
          <li key={name}>
            <button type="button" onClick={() => go({ type: "file", name })}>
              <strong>{name}</strong> {isUsed && "Used in your questions"}
            </button>
          </li>
        ))}
      </ul>
      <h2>Start a new one</h2>
      <ul class="cards">
        {contents.value?.starters.map(({ name, label, text }) => (
          <li key={name}>
            <button type="button" onClick={() => begin(name, text)}>
              <strong>{label}</strong> {name}
            </button>
          </li>
        ))}
      </ul>
      <h2>Open a link that you were sent</h2>
      <form
        class="row"
        onSubmit={(event) => {
          event.preventDefault();
          if (pasted.trim()) follow(pasted);
        }}
      >
        <input
          type="text"
          aria-label="A link or its code"
          placeholder="Paste a link or its code"
          onInput={(event) => setPasted(event.currentTarget.value)}
        />
        <button type="submit">Open</button>
      </form>
    </div>
  );
}

function rename(from: string): void {
  const [draft, to] = [draftNamed(from), prompt("A new name for this file:", from)?.trim()];
  if (!draft || !to || to === from) return;
  if (draftNamed(to) || /[\\/]/.test(to)) {
    complain(`"${to}" is taken, or has a slash in it. Choose another name.`);
    return;
  }
  saveDraft({ ...draft, name: to });
  go({ type: "file", name: to });
  removeDraft(from);
}

export function Write({ now: { name, guests } }: { now: View & { type: "file" } }): JSX.Element {
  const draft = guests ? undefined : draftNamed(name);
  const text = (guests?.[0] ?? draft)?.text ?? "";
  // A file from a link becomes a draft only when it is changed, and then under a name of its own.
  const keep = (next: string): void => {
    if (!guests) {
      saveDraft({ isUsed: false, ...draft, name, text: next });
      return;
    }
    view.value = { type: "file", name: adopt([{ name, text: next }, ...guests.slice(1)], false)[0] };
  };
  const { place, message = "" } = fault.value ?? {};
  const mistake =
    place?.file === name ? { ...place, message: message.replace(/^.*?:\d+:\d+: /, "").split("\n")[0] } : undefined;
  const remove = (): void => {
    if (!confirm(`Delete ${name}? It cannot be brought back.`)) return;
    go({ type: "write" });
    removeDraft(name);
  };
  return (
    <>
      <div class="toolbar">
        <h2>{name}</h2>
        <button type="button" onClick={() => save(name, text)}>
          Download file
        </button>
        {guests && (
          <button type="button" onClick={() => keep(text)}>
            Keep as a draft
          </button>
        )}
        {draft && (
          <>
            <button type="button" onClick={() => rename(name)}>
              Rename
            </button>
            <button type="button" onClick={remove}>
              Delete
            </button>
          </>
        )}
      </div>
      {draft ? (
        <label class="use">
          <input
            type="checkbox"
            checked={draft.isUsed}
            onChange={() => saveDraft({ ...draft, isUsed: !draft.isUsed })}
          />{" "}
          Use its ships and rules in my questions
        </label>
      ) : (
        <p class="aside">This is not one of your drafts. Change it, and a copy is kept.</p>
      )}
      <Editor label="The file's text" text={text} language={languageOf(name)} mistake={mistake} onChange={keep} />
      <p class="help">The results follow as you type. Ctrl-Space offers keys and names.</p>
    </>
  );
}
