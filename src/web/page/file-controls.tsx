// A file as controls: its grids, its formulas, and a study's settings and claims.
import type { JSX } from "preact";
import { capitalised } from "../../core/words.js";
import { isSheet } from "../../study/load/host.js";
import { outlineOf, type Path, partAt, withValue } from "../texts/outline.js";
import { nameOfKey } from "../texts/scenario.js";
import { tableOfKey, tableOfSheet } from "../texts/tables.js";
import { useAsTyped } from "./as-typed.js";
import { Cases, Claims } from "./claims.js";
import { fileText, form, setText } from "./editing.js";
import { Editor } from "./editor.js";
import { withoutPlace } from "./faults.js";
import { Grid } from "./grid.js";
import { Settings } from "./settings.js";
import { Typed } from "./stepper.js";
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

/** Each value of a definition, such as a ruleset or a weapon. */
function Values({ path, label, name }: { path: Path; label: string; name: string }): JSX.Element {
  const part = partAt(outlineOf(fileText.value), ...path);
  if (part?.type === "map")
    return (
      <>
        {part.items.map(({ key, part }, at) => {
          const inner = <Values path={[...path, at]} label={`${label}: ${key}`} name={name} />;
          const isTall = part.type === "map" || isFormula(part.text, part.isBlock && part.type === "text");
          return (
            <div class={isTall ? "tall" : "line"} key={key}>
              <span>{capitalised(key.replaceAll("_", " "))}</span>
              {part.type === "map" ? <div class="values">{inner}</div> : inner}
            </div>
          );
        })}
      </>
    );
  if (part?.type === "text" && isFormula(part.text, part.isBlock)) return <Formula {...{ path, label, name }} />;
  const isList = part?.type === "list";
  if (isList && part.items.some((it) => it.part.type !== "text")) return <em>Edit this under Text.</em>;
  return (
    <Typed
      label={label}
      text={isList ? part.items.map((it) => it.part.text).join(",") : (part?.text.trim() ?? "")}
      onChange={(text) => setText(withValue(fileText.value, path, isList ? text.split(",") : text))}
    />
  );
}

const isFormula = (text: string, isBlock: boolean): boolean => isBlock || /^(out|param) |\bmy\./.test(text);

/** Whether controls can show this file. */
export const hasControls = (name: string, text: string): boolean =>
  isSheet(name) ? tableOfSheet(text) !== undefined : /\.ya?ml$/i.test(name) && outlineOf(text) !== undefined;

export function FileControls({ name }: { name: string }): JSX.Element {
  const text = fileText.value;
  const sorts = contents.value?.sorts ?? [];
  const columnsOf = (key: string): readonly string[] =>
    defined.value?.sheets.find((it) => it.key === key)?.columns ?? [];
  const sheet = isSheet(name) && tableOfSheet(text);
  if (sheet) {
    const { key = "", noun = "row" } = sorts.find((it) => it.key === defined.value?.sheets[0]?.key) ?? {};
    return <Grid table={sheet} noun={noun} columns={columnsOf(key)} />;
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
          <Grid table={table} noun={sort.noun} columns={columnsOf(sort.key)} />
        ) : (
          <Values path={[at]} label={capitalised(sort.noun)} name={name} />
        )}
      </div>
    );
  });
  return (
    <>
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
