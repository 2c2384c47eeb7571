// Reads a YAML file as places in its text, so that a control can change one value and leave every other letter alone.
import { isMap, isScalar, isSeq, type ParsedNode, parseDocument } from "yaml";
import { wordKey } from "../../core/words.js";

export type Plain = string | readonly Plain[] | { readonly [key: string]: Plain };

/** A step is a key, or a place in a list or a map. */
export type Path = readonly (string | number)[];

interface Span {
  readonly from: number;
  readonly to: number;
}

/** The span of an item is that of its key, or of its dash. */
export interface Item extends Span {
  readonly key: string;
  readonly part: Part;
}

export interface Part extends Span {
  readonly type: "text" | "map" | "list";
  readonly text: string;
  readonly items: readonly Item[];
  /** Whether it is laid out in lines of its own, and not in brackets. */
  readonly isBlock: boolean;
}

class Unusual extends Error {}

function partOf(node: unknown, source: string): Part {
  const [from, end] = (node as ParsedNode | null)?.range ?? [];
  if (from === undefined || end === undefined) throw new Unusual();
  const to = from + source.slice(from, end).trimEnd().length;
  if (isScalar(node))
    return { type: "text", text: `${node.value ?? ""}`, items: [], isBlock: /^BLOCK/.test(`${node.type}`), from, to };
  if (!isMap(node) && !isSeq(node)) throw new Unusual();
  const items: Item[] = [];
  for (const inner of isSeq(node) ? node.items : []) {
    const part = partOf(inner, source);
    const start = node.flow ? part.from : source.lastIndexOf("-", part.from - 1);
    items.push({ key: "", part, from: start, to: start });
  }
  for (const { key, value } of isMap(node) ? node.items : []) {
    const name = partOf(key, source);
    const last = items.at(-1);
    if (value) items.push({ key: name.text, part: partOf(value, source), from: name.from, to: name.to });
    // In braces, `weapons: 2B, C` is one value.
    else if (last?.part.type === "text" && !name.text.includes(":"))
      items[items.length - 1] = {
        ...last,
        part: { ...last.part, to: name.to, text: source.slice(last.part.from, name.to) },
      };
    else throw new Unusual();
  }
  const isBlock = !node.flow;
  const type = isMap(node) ? "map" : "list";
  return { type, text: "", items, isBlock, from, to: isBlock ? items[items.length - 1].part.to : to };
}

let last: { source: string; outline: Part | undefined } | undefined;

/** Undefined for text that is not a map, or that has aliases, since a change there could reach other places. */
export function outlineOf(source: string): Part | undefined {
  if (last?.source === source) return last.outline;
  let outline: Part | undefined;
  try {
    const { contents, errors } = parseDocument(source, { schema: "failsafe", uniqueKeys: false });
    if (errors.length === 0 && isMap(contents)) outline = partOf(contents, source);
  } catch (error) {
    if (!(error instanceof Unusual)) throw error;
  }
  last = { source, outline };
  return outline;
}

const itemAt = (part: Part | undefined, step: Path[number]): Item | undefined =>
  typeof step === "number" ? part?.items[step] : part?.items.find(({ key }) => wordKey(key) === wordKey(step));

export const partAt = (part: Part | undefined, ...path: Path): Part | undefined =>
  path.reduce<Part | undefined>((outer, step) => itemAt(outer, step)?.part, part);

/** A value, or each of a list of them. */
export const textsIn = (part: Part | undefined): string[] =>
  !part ? [] : part.type === "text" ? [part.text] : part.items.map((it) => lineOf(it.part));

/** Any value as one line. */
export function lineOf(part: Part | undefined): string {
  if (!part || part.type === "text") return part?.text ?? "";
  const inner = part.items.map(({ key, part }) => (key ? `${key}: ` : "") + lineOf(part)).join(", ");
  return part.type === "list" ? `[${inner}]` : `{${inner}}`;
}

const quotedIfNeeded = (text: string, inBrackets: boolean): string =>
  /^([\p{L}\p{N}(+]|-\S)/u.test(text) && !/[\p{Cc}]|: | #|[: ]$/u.test(text) && !(inBrackets && /[,[\]{}]/.test(text))
    ? text
    : JSON.stringify(text);

function inline(value: Plain, inBrackets = true): string {
  if (typeof value === "string") return quotedIfNeeded(value, inBrackets);
  if (Array.isArray(value)) return `[${value.map((it) => inline(it)).join(", ")}]`;
  return `{ ${Object.entries(value)
    .map(([key, inner]) => `${inline(key)}: ${inline(inner)}`)
    .join(", ")} }`;
}

/** What follows the colon of a key that starts `indent` into its line. */
function afterKey(value: Plain, indent: string): string {
  const start = `\n${indent}  `;
  if (typeof value === "string") {
    if (!value.trim() || !value.includes("\n")) return ` ${inline(value, false)}`;
    return ` |${/^\s/.test(value) ? "2" : ""}${start}${value.trimEnd().replaceAll("\n", start)}`;
  }
  if (!Array.isArray(value) && Object.keys(value).length > 0)
    return Object.entries(value)
      .map(([key, inner]) => `${start}${inline(key)}: ${inline(inner, false)}`)
      .join("");
  const isLong = Array.isArray(value) && value.some((it) => typeof it !== "string");
  return isLong ? value.map((it) => `${start}- ${inline(it)}`).join("") : ` ${inline(value)}`;
}

const spliced = (source: string, from: number, to: number, text: string): string =>
  source.slice(0, from) + text + source.slice(to);

const lineStart = (source: string, at: number): number => source.lastIndexOf("\n", at - 1) + 1;

const lineEnd = (source: string, at: number): number => `${source}\n`.indexOf("\n", at);

const indentAt = (source: string, at: number): string => " ".repeat(at - lineStart(source, at));

function replaced(source: string, outer: Part, item: Item, value: Plain): string {
  const { from, to, isBlock } = item.part;
  const isOwnLine = outer.isBlock && outer.type === "map";
  const hasLines = typeof value === "string" && value.includes("\n");
  // A comment after the value would become a line of the new text.
  if (isOwnLine && (isBlock || hasLines || from === to))
    return spliced(
      source,
      item.to,
      hasLines ? lineEnd(source, to) : to,
      `:${afterKey(value, indentAt(source, item.from))}`,
    );
  return spliced(source, from, to, (source[from - 1] === ":" ? " " : "") + inline(value, !outer.isBlock));
}

function added(source: string, outer: Part, key: string, value: Plain): string {
  const end = outer.items.at(-1)?.part.to;
  if (!outer.isBlock) {
    const item = (outer.type === "map" ? `${inline(key)}: ` : "") + inline(value);
    return end ? spliced(source, end, end, `, ${item}`) : spliced(source, outer.from + 1, outer.from + 1, item);
  }
  const [indent, at] = [indentAt(source, outer.items[0].from), lineEnd(source, outer.to)];
  // A thing that joins others of its sort takes one line, as most of them do.
  const isNested = indent !== "" && typeof value !== "string";
  const item =
    outer.type === "list"
      ? `- ${inline(value, false)}`
      : `${inline(key)}:${isNested ? ` ${inline(value)}` : afterKey(value, indent)}`;
  return spliced(source, at, at, `\n${indent}${item}`);
}

function removed(source: string, { items, isBlock }: Part, item: Item): string {
  const [before, after] = [-1, 1].map((step) => items[items.indexOf(item) + step] as Item | undefined);
  const start = lineStart(source, item.from);
  if (isBlock && !source.slice(start, item.from).trim())
    return spliced(source, start, lineEnd(source, item.part.to) + 1, "");
  if (after) return spliced(source, item.from, after.from, "");
  return spliced(source, before?.part.to ?? item.from, item.part.to, "");
}

/** The text with this value at the path. Undefined takes it out, with any map or list that it leaves empty. */
export function withValue(source: string, path: Path, value: Plain | undefined): string {
  const [outerPath, step] = [path.slice(0, -1), path[path.length - 1]];
  const outer = partAt(outlineOf(source), ...outerPath);
  const item = itemAt(outer, step);
  if (value === undefined) {
    if (!outer || !item) return source;
    if (outer.items.length > 1 || outerPath.length === 0) return removed(source, outer, item);
    // A thing that has only its name is still that thing.
    return withValue(source, outerPath, outerPath.length === 2 && outer.type === "map" ? {} : undefined);
  }
  if (outer && item) return replaced(source, outer, item, value);
  if (outer && outer.type !== "text") return added(source, outer, `${step}`, value);
  if (outerPath.length === 0) return source;
  return withValue(source, outerPath, typeof step === "number" ? [value] : { [step]: value });
}

export function withKey(source: string, path: Path, key: string): string {
  const item = itemAt(partAt(outlineOf(source), ...path.slice(0, -1)), path[path.length - 1]);
  return item ? spliced(source, item.from, item.to, inline(key)) : source;
}
