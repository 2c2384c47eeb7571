// Choosing what a tuning may change, and writing in what it found.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { wordKey } from "../../core/words.js";
import { isSheet } from "../../study/load/host.js";
import type { Change, Tunable } from "../protocol.js";
import { outlineOf, partAt, withValue } from "../texts/outline.js";
import { pathsIn, withPath } from "../texts/scenario.js";
import { tableOfSheet } from "../texts/tables.js";
import { Dialog } from "./dialog.js";
import { draftNamed } from "./drafts.js";
import { fileText, setText } from "./editing.js";
import { call } from "./engine.js";
import { complain, say } from "./notices.js";
import { Typed } from "./stepper.js";
import { go, shippedFile, view } from "./view.js";
import { setPinned } from "./work.js";

const TUNE = "tune";

/** A shipped study cannot be changed, so a copy is. */
export function takeCopy(): void {
  const shipped = view.value.type === "study" && shippedFile(view.value.name);
  if (shipped) go({ type: "file", name: shipped.name, guests: [{ name: shipped.name, text: shipped.text }] });
}

const untuned = (text: string): string => withValue(withValue(text, [TUNE], undefined), ["candidates"], undefined);

export function TuneDialog({ onClose }: { onClose(): void }): JSX.Element {
  const [all, setAll] = useState<readonly Tunable[] | undefined>(undefined);
  const [search, setSearch] = useState("");
  const [chosen, setChosen] = useState<ReadonlyMap<string, string>>(new Map());
  useEffect(() => void call("tunables").then(setAll, complain), []);
  const choose = (name: string, values: string | undefined): void =>
    setChosen(new Map(values === undefined ? [...chosen].filter(([it]) => it !== name) : [...chosen, [name, values]]));
  const start = async (): Promise<void> => {
    const today = await call("pin");
    onClose();
    takeCopy();
    setText(withValue(fileText.value, [TUNE], Object.fromEntries(chosen)));
    setPinned(today);
  };
  const found = all?.filter(
    ({ name, label }) => chosen.has(name) || wordKey(`${label} ${name}`).includes(wordKey(search)),
  );
  return (
    <Dialog title="What may change?" style="picking" onClose={onClose}>
      <p class="help">Anorak tries these values, and finds the fewest changes that make every claim hold.</p>
      <div class="toolbar">
        <input
          type="search"
          aria-label="Search"
          placeholder="Search"
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
        <button type="button" class="main" disabled={chosen.size === 0} onClick={() => start().catch(complain)}>
          Start tuning
        </button>
      </div>
      <div class="choices">
        {!all && <p>Finding what the claims rest on…</p>}
        {all?.length === 0 && (
          <p>These claims rest on no number or die that can be listed here. Write a path under tune, in the text.</p>
        )}
        {found?.map(({ name, label, values }) => (
          <div class="row tunable" key={name}>
            <label>
              <input
                type="checkbox"
                checked={chosen.has(name)}
                onChange={() => choose(name, chosen.has(name) ? undefined : values)}
              />{" "}
              {label}
            </label>
            {chosen.has(name) && (
              <Typed label={`Values for ${label}`} text={chosen.get(name) ?? ""} onChange={(it) => choose(name, it)} />
            )}
          </div>
        ))}
      </div>
    </Dialog>
  );
}

/** The controls of a file that has a `tune`. */
export function Tuning(): JSX.Element | null {
  const text = fileText.value;
  const paths = pathsIn(partAt(outlineOf(text), TUNE));
  if (paths.length === 0) return null;
  return (
    <section aria-label="Tuning">
      <h3>What the tuning may change</h3>
      {paths.map(([path, values]) => (
        <div class="row tunable" key={path}>
          <span>{path}</span>
          <Typed
            label={`Values for ${path}`}
            text={values}
            onChange={(it) => setText(withPath(text, TUNE, path, it))}
          />
          <button
            type="button"
            class="icon"
            aria-label={`Do not tune ${path}`}
            onClick={() => setText(withPath(text, TUNE, path, undefined))}
          >
            ×
          </button>
        </div>
      ))}
      <button type="button" onClick={() => setText(untuned(text))}>
        Stop tuning
      </button>
    </section>
  );
}

/** The file with the value written where the thing is defined. Undefined where it has no plain place. */
function writtenIn(
  file: string,
  text: string,
  [key, name, ...keys]: readonly string[],
  value: string,
): string | undefined {
  if (!isSheet(file)) {
    const isPlain = partAt(outlineOf(text), key, name)?.type === "map" && !keys.some((it) => /^\d+$/.test(it));
    return isPlain ? withValue(text, [key, name, ...keys], value) : undefined;
  }
  const table = tableOfSheet(text);
  const row = table?.rows.findIndex((it) => wordKey(it[table.names]) === wordKey(name)) ?? -1;
  const column = table?.head.findIndex((it) => wordKey(it) === wordKey(`${keys}`)) ?? -1;
  return row < 0 || column < 0
    ? undefined
    : table?.with(table.head, table.rows.with(row, table.rows[row].with(column, value)));
}

/** A value goes into the user's own definition where there is one, and otherwise under `tuned` in the study. */
export function applyChanges(changes: readonly Change[]): void {
  takeCopy();
  const now = view.value;
  if (now.type !== "file") return;
  const hasPlace = ({ name, value, file = "", path = [] }: Change): boolean => {
    const text = file === now.name ? fileText.value : now.guests ? undefined : draftNamed(file)?.text;
    return !name.includes(".") || (text !== undefined && writtenIn(file, text, path, value) !== undefined);
  };
  // Anything under `tuned` moves the prices that follow from it, so either all of it goes there or none does.
  const written: readonly Change[] =
    changes.some(({ follows }) => follows) && !changes.every(hasPlace)
      ? changes.flatMap(({ name, value, follows }) => (follows ? [] : { name, value }))
      : changes;
  let text = untuned(fileText.value);
  const others = new Map<string, string>();
  for (const { name, value, file = "", path = [] } of written) {
    const draft = now.guests || file === now.name ? undefined : draftNamed(file);
    const elsewhere = draft && writtenIn(file, others.get(file) ?? draft.text, path, value);
    if (elsewhere) others.set(file, elsewhere);
    else
      text =
        (file === now.name && writtenIn(file, text, path, value)) ||
        withValue(text, [name.includes(".") ? "tuned" : "setup", name], value);
  }
  setText(
    text,
    [...others].map(([name, text]) => ({ name, text })),
  );
  say(`The changes are written into ${[now.name, ...others.keys()].join(" and ")}.`);
}
