import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { drafts, freeName, saveDraft } from "./drafts.js";
import { ENDINGS, openFiles } from "./opening.js";
import { follow, go } from "./view.js";
import { contents } from "./work.js";

export function OpenButton(): JSX.Element {
  return (
    <label class="button">
      Open a file
      <input
        type="file"
        class="unseen"
        multiple
        accept={ENDINGS.join()}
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
    saveDraft({ name: own, text, isUsed: true });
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
              <strong>{name}</strong> {isUsed && "In use"}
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
