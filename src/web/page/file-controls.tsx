// A file as controls: its grids, its formulas, and a study's settings and claims.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { capitalised } from "../../core/words.js";
import { isSheet } from "../../study/load/host.js";
import { joinedByCommas, splitAtCommas } from "../choices.js";
import { outlineOf, type Part, type Path, partAt, withKey, withValue } from "../texts/outline.js";
import { nameOfKey } from "../texts/scenario.js";
import { tableOfKey, tableOfSheet } from "../texts/tables.js";
import { useAsTyped } from "./as-typed.js";
import { Cases, Claims } from "./claims.js";
import { fileText, form, setText } from "./editing.js";
import { Editor } from "./editor.js";
import { withoutPlace } from "./faults.js";
import { Grid } from "./grid.js";
import { isNarrow, LiveTable } from "./preview.js";
import { Settings } from "./settings.js";
import { Typed } from "./stepper.js";
import { Tuning } from "./tuning.js";
import { contents, defined, fault } from "./work.js";

function Formula({ path, label, name }: { path: Path; label: string; name: string }): JSX.Element {
  const text = fileText.value;
  const part = partAt(outlineOf(text), ...path);
  const read = part?.text.trimEnd() ?? "";
  const [typed, keep] = useAsTyped(read, read, (it) => it.trimEnd());
  const lineAt = (at = 0): number => text.slice(0, at).split("\n").length;
  const first = lineAt(part?.from) + (part?.isBlock ? 1 : 0);
  const { place, message = "" } = fault.value ?? {};
  const isOwn = place?.file === name && place.line >= first && place.line <= lineAt(part?.to);
  const line = isOwn ? place.line - first + 1 : 0;
  const indent = isOwn ? text.split("\n")[place.line - 1].indexOf(read.split("\n")[line - 1] ?? "") : 0;
  const change = (next: string): void => {
    keep(next);
    setText(withValue(fileText.value, path, part?.isBlock ? `${next.trimEnd()}\n` : next.trimEnd()));
  };
  const mistake = isOwn
    ? { line, column: place.column - Math.max(0, indent), message: withoutPlace(message) }
    : undefined;
  return (
    <div class={mistake ? "wrong" : undefined}>
      <Editor label={label} text={typed} language="formula" mistake={mistake} onChange={change} />
      {mistake && <p class="mistake">{capitalised(mistake.message)}</p>}
    </div>
  );
}

interface ValuesProps {
  readonly path: Path;
  /** The same path, by its keys. */
  readonly keys: readonly string[];
  readonly name: string;
}

const isTall = ({ type, text, isBlock }: Part): boolean =>
  type === "map" || (type === "text" && isFormula(text, isBlock));

/** The keys of a definition, or of a map in one. The things of a sort can be renamed. */
function Keys({ path, keys, name, map }: ValuesProps & { map: Part }): JSX.Element {
  const [fresh, setFresh] = useState("");
  const change = (at: Path[number], value: string | undefined): void =>
    setText(withValue(fileText.value, [...path, at], value));
  const add = (event: Event): void => {
    event.preventDefault();
    if (fresh && !partAt(map, fresh)) change(fresh, "0");
    setFresh("");
  };
  const isOfThings = keys.length === 1 && map.items.every(({ part }) => part.type === "map");
  const preview = isNarrow.value ? defined.value?.previews.find((it) => `${it.path}` === `${keys}`) : undefined;
  return (
    <>
      {map.items.map(({ key, part }, at) => (
        <div class={isTall(part) ? "tall" : "line"} key={at}>
          {isOfThings ? (
            <Typed
              label={`${capitalised(keys[0])} ${at + 1}: name`}
              text={key}
              onChange={(it) => setText(withKey(fileText.value, [...path, at], it))}
            />
          ) : (
            <span>{capitalised(key.replaceAll("_", " "))}</span>
          )}
          <Values path={[...path, at]} keys={[...keys, key]} name={name} />
          {!isTall(part) && (
            <button
              type="button"
              class="icon"
              aria-label={`Remove ${keys.at(-1)}: ${key}`}
              onClick={() => change(at, undefined)}
            >
              ×
            </button>
          )}
          {preview?.kind === key && <LiveTable {...preview} />}
        </div>
      ))}
      {keys.length > 2 && (
        <form class="row" onSubmit={add}>
          <Typed label={`Another of the ${keys.at(-1)}`} placeholder="A new name" text={fresh} onChange={setFresh} />
          <button type="submit" class="quiet" disabled={!fresh}>
            + Add
          </button>
        </form>
      )}
    </>
  );
}

/** Any value of a definition, such as a ruleset or a game. */
function Values({ path, keys, name }: ValuesProps): JSX.Element {
  const part = partAt(outlineOf(fileText.value), ...path);
  const label = keys.slice(1).join(": ");
  if (part?.type === "map")
    return (
      <div class={keys.length > 1 ? "values" : undefined}>
        <Keys {...{ path, keys, name }} map={part} />
      </div>
    );
  if (part?.type === "text" && isFormula(part.text, part.isBlock)) return <Formula {...{ path, label, name }} />;
  const isList = part?.type === "list";
  if (isList && part.items.some((it) => it.part.type !== "text")) return <em>Edit this under Text.</em>;
  return (
    <Typed
      label={label}
      text={isList ? joinedByCommas(part.items.map((it) => it.part.text)) : (part?.text.trim() ?? "")}
      onChange={(text) => setText(withValue(fileText.value, path, isList ? splitAtCommas(text) : text))}
    />
  );
}

const isFormula = (text: string, isBlock: boolean): boolean => isBlock || /^(out|param) |\bmy\./.test(text);

/** Whether controls can show this file. */
export const hasControls = (name: string, text: string): boolean =>
  isSheet(name) ? tableOfSheet(text) !== undefined : /\.ya?ml$/i.test(name) && outlineOf(text) !== undefined;

export function FileControls({ name }: { name: string }): JSX.Element {
  const text = fileText.value;
  const sorts = [...(contents.value?.sorts ?? []), { key: "tuned", noun: "value", isSheet: false }];
  const columnsOf = (key: string): readonly string[] =>
    defined.value?.sheets.find((it) => it.key === key)?.columns ?? [];
  const sheet = isSheet(name) && tableOfSheet(text);
  if (sheet) {
    const { key = "", noun = "row" } = sorts.find((it) => it.key === defined.value?.sheets[0]?.key) ?? {};
    return <Grid table={sheet} sort={key} noun={noun} columns={columnsOf(key)} />;
  }
  const file = outlineOf(text);
  const cases = partAt(file, "cases");
  const inEveryCase = (key: string): boolean => cases?.items.every(({ part }) => partAt(part, key)) ?? false;
  const own = partAt(file, "kind") && form.value;
  const definitions = (file?.items ?? []).flatMap(({ key }, at) => {
    const sort = sorts.find((it) => it.key === nameOfKey(key));
    if (!sort) return [];
    const table = sort.isSheet && tableOfKey(text, key);
    return (
      <div key={key} class="definitions">
        <h3>{capitalised(key)}</h3>
        {table ? (
          <Grid table={table} sort={sort.key} noun={sort.noun} columns={columnsOf(sort.key)} />
        ) : (
          <Values path={[at]} keys={[sort.key]} name={name} />
        )}
      </div>
    );
  });
  return (
    <>
      <Tuning />
      {definitions}
      {own && (
        <>
          <h3>Settings</h3>
          <div class="line">
            <span>Title</span>
            <Typed
              label="Title"
              text={partAt(file, "title")?.text ?? ""}
              isLong
              onChange={(it) => setText(withValue(text, ["title"], it || undefined))}
            />
          </div>
          <Settings own={own} hidden={own.fields.map((it) => it.name).filter(inEveryCase)} />
          {cases?.type === "list" && cases.items.length > 0 && <Cases cases={cases} />}
          <Claims own={own} />
        </>
      )}
    </>
  );
}
