// One file, as controls or as text.
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { View } from "../link.js";
import { type Draft, draftNamed, removeDraft, renameDraft, saveDraft } from "./drafts.js";
import { canUndo, fileText, setText, undo } from "./editing.js";
import { Editor } from "./editor.js";
import { withoutPlace } from "./faults.js";
import { FileControls, hasControls } from "./file-controls.js";
import { FilesInUse } from "./files-in-use.js";
import { languageOf } from "./languages.js";
import { complain } from "./notices.js";
import { ENDINGS } from "./opening.js";
import { Namesakes } from "./overruled.js";
import { save } from "./saving.js";
import { Steps } from "./steps.js";
import { remember, remembered } from "./storage.js";
import { go } from "./view.js";
import { defined, fault, isCurrent, planned } from "./work.js";

const AS_TEXT = "anorak:as-text";

const prefersText = signal(remembered(AS_TEXT) !== null);

function rename(draft: Draft): void {
  const typed = prompt("A new name for this file:", draft.name)?.trim();
  if (!typed) return;
  // The ending says how the file is read.
  const hasEnding = ENDINGS.some((it) => typed.toLowerCase().endsWith(it));
  const name = hasEnding ? typed : typed + (/\.[^.]*$/.exec(draft.name)?.[0] ?? "");
  if (name === draft.name) return;
  if (draftNamed(name) || /[\\/]/.test(name))
    complain(`"${name}" is taken, or has a slash in it. Choose another name.`);
  else if (renameDraft(draft, name)) go({ type: "file", name });
  else complain(`This browser has no room for the new name, so the file is still ${draft.name}.`);
}

function remove(name: string): void {
  if (!confirm(`Delete ${name}? It cannot be brought back.`)) return;
  go({ type: "write" });
  removeDraft(name);
}

export function Write({ now }: { now: View & { type: "file" } }): JSX.Element {
  const { name, guests } = now;
  const [draft, text] = [guests ? undefined : draftNamed(name), fileText.value];
  const [unjudged] = (isCurrent("planned") && planned.value?.unjudged.values()) || [];
  const { place, message = "" } = fault.value ?? unjudged ?? {};
  const mistake = place?.file === name ? { ...place, message: withoutPlace(message) } : undefined;
  const canShow = hasControls(name, text);
  const isText = prefersText.value || !canShow;
  const prefer = (wantsText: boolean): void => {
    prefersText.value = wantsText;
    remember(AS_TEXT, wantsText ? "yes" : null);
  };
  const type = (next: string): void => {
    // The editor must not vanish at the moment that the text is mended.
    prefersText.value = true;
    setText(next);
  };
  const button = (label: string, act: () => unknown): JSX.Element => (
    <button type="button" class="quiet" onClick={act}>
      {label}
    </button>
  );
  return (
    <>
      <div class="toolbar">
        <h2>{name}</h2>
        <fieldset class="chips joined" aria-label="Edit it with">
          <button type="button" aria-pressed={!isText} disabled={!canShow} onClick={() => prefer(false)}>
            Controls
          </button>
          <button type="button" aria-pressed={isText} onClick={() => prefer(true)}>
            Text
          </button>
        </fieldset>
      </div>
      <div class="toolbar">
        {draft && (
          <label class="use">
            <input
              type="checkbox"
              checked={draft.isUsed}
              onChange={() => saveDraft({ ...draft, isUsed: !draft.isUsed })}
            />{" "}
            Use what it defines everywhere
          </label>
        )}
        {button("Download file", () => save(name, text))}
        {guests && button("Keep as a draft", () => setText(text))}
        {draft && button("Rename", () => rename(draft))}
        {draft && button("Delete", () => remove(name))}
        <button type="button" class="quiet" disabled={!canUndo.value} onClick={undo}>
          Undo
        </button>
      </div>
      {guests && <p class="aside">This is not one of your drafts. Change it, and a copy is kept.</p>}
      <FilesInUse now={now} />
      <div inert={!isCurrent("defined")}>
        <Namesakes name={name} />
        <Steps steps={(!fault.value || isCurrent("defined") ? defined.value?.steps : undefined) ?? []} />
      </div>
      {isText ? (
        <>
          <Editor label="The file's text" text={text} language={languageOf(name)} mistake={mistake} onChange={type} />
          <p class="help">The results follow as you type. Ctrl-Space offers keys and names.</p>
        </>
      ) : (
        <FileControls name={name} />
      )}
    </>
  );
}
