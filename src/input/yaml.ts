import {
  Composer,
  CST,
  type Document,
  isAlias,
  isMap,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  type ParsedNode,
  Parser,
  type Scalar,
  type YAMLMap,
} from "yaml";
import { attempt, InputError, type Place } from "../core/errors.js";
import { type Limit, limitOf, pastLimit } from "../core/limits.js";
import { distinct } from "../core/lists.js";
import { wordKey } from "../core/words.js";
import { type Entry, type Pair, plainOf, textEntry } from "./entry.js";
import { withoutTabs, withStraightQuotes } from "./typography.js";

/** `screens:2`, which YAML takes for one word. Not `2A:F` or `PT:F`, where the colon belongs to a value. */
const TIGHT_PAIR = /^(?!\d+ ?\p{L}|[A-Z]+:[A-Z/]+$)([\p{L}\p{N}_][^:]*):(\S.*)$/su;

/** What comes along when a file is copied from a program or a web page. */
const STRAY_LINE = /^ *(\/[/*]|```|~~~)/m;

const isPlain = (node: ParsedNode | null): node is Scalar.Parsed => isScalar(node) && node.type === "PLAIN";

const unquoted = (text: string): string => text.replace(/^"([^"]*)"$|^'([^']*)'$/, "$1$2");

/** The pairs that `<<` brings in. A map's own keys win, and then those of the earlier map. */
function merged(pairs: readonly Pair[]): Pair[] {
  const own = pairs.filter(({ key }) => key !== "<<");
  if (own.length === pairs.length) return own;
  const taken = new Set(own.map(({ key }) => wordKey(key)));
  const sources = pairs.flatMap(({ key, value }) => (key !== "<<" ? [] : value.type === "list" ? value.items : value));
  const brought = sources.flatMap((source) => {
    if (source.type !== "map")
      throw new InputError("<< needs keys and values to merge, as in <<: *base or <<: [*one, *two].", source.place);
    const fresh = source.pairs.filter(({ key }) => !taken.has(wordKey(key)));
    for (const { key } of fresh) taken.add(wordKey(key));
    return fresh;
  });
  return [...brought, ...own];
}

/** Turns a file into entries, within the limits. */
class Reader {
  private readonly lines = new LineCounter();
  private readonly anchors = new Map<string, { entry: Entry; size: number; depth: number } | "open">();
  private readonly copied = new Set<Entry>();
  private size = 0;
  private deepest = 0;

  constructor(
    private readonly source: string,
    private readonly file: string,
  ) {}

  read(): Entry {
    const composer = new Composer({ schema: "failsafe", uniqueKeys: false });
    const documents = [...composer.compose(this.tokens(), true, this.source.length)] as Document.Parsed[];
    const [error] = documents.flatMap((document) => document.errors);
    const stray = STRAY_LINE.exec(this.source);
    // Further down it may be a line of the user's own text, so there it is blamed only for a file that fails.
    if (stray && (error || stray.index === this.source.search(/^ *[^\s#]/m))) {
      const fix = stray[1].startsWith("/")
        ? `a comment in YAML starts with # and not ${stray[1]}. Change that, or remove the line`
        : `this is a Markdown fence, and no part of the file. Remove the lines of ${stray[1] === "~~~" ? "tildes" : "backticks"}`;
      throw new InputError(`${fix}.`, this.place(stray.index));
    }
    if (error) {
      const [line] = this.source.slice(this.source.lastIndexOf("\n", error.pos[0]) + 1).split("\n", 1);
      const hint = /^[ -]*[\w.-]+:[^\s:]/.test(line)
        ? " Put a space after the colon."
        : /^(BLOCK_AS_IMPLICIT_KEY|UNEXPECTED_TOKEN)$/.test(error.code)
          ? " Text with a colon needs quotes."
          : "";
      throw new InputError(`this is not valid YAML or JSON: ${error.message}.${hint}`, this.place(error.pos[0]));
    }
    const [first, second] = documents.filter(({ contents }) => contents && contents.range[1] > contents.range[0]);
    if (second) throw new InputError("a file holds one document; remove this one.", this.place(second.range[0]));
    if (!first) throw new InputError("the file is empty.", this.place(0));
    const root = this.entry(first.contents, 0, 0);
    if (root.type !== "map") return root;
    return { ...root, pairs: root.pairs.map((it) => (this.isCopied(it.value) ? { ...it, isTemplate: true } : it)) };
  }

  private isCopied(entry: Entry): boolean {
    if (this.copied.has(entry) || entry.type === "text") return this.copied.has(entry);
    const parts = entry.type === "list" ? entry.items : entry.pairs.map(({ value }) => value);
    return parts.length > 0 && parts.every((part) => this.isCopied(part));
  }

  private place(offset: number): Place {
    const { line, col } = this.lines.linePos(offset);
    return { file: this.file, line, column: col };
  }

  private check(limit: Limit, amount: number, offset: number): void {
    if (amount > limitOf(limit)) throw new InputError(`this is ${pastLimit(limit)}.`, this.place(offset));
  }

  /** Parses a token at a time, so that a file past a limit is refused before it has filled the memory. */
  private *tokens(): Generator<CST.Token> {
    const parser = new Parser(this.lines.addNewLine);
    this.lines.addNewLine(0);
    let values = 0;
    let lexemes = 0;
    for (const lexeme of new Lexer().lex(this.source)) {
      yield* parser.next(lexeme);
      if (lexeme === CST.SCALAR || /^["'*[{]/.test(lexeme)) values++;
      this.check("entries", Math.max(values, ++lexemes / 4), parser.offset);
      this.check("nesting", parser.stack.length - 2, parser.offset);
    }
    yield* parser.end();
  }

  private entry(node: ParsedNode | null, near: number, depth: number): Entry {
    const offset = node?.range[0] ?? near;
    if (isAlias(node)) {
      const target = this.anchors.get(node.source);
      if (target === undefined || target === "open") {
        const fault = target ? "refers to itself" : "has no anchor before it";
        throw new InputError(`the alias *${node.source} ${fault}.`, this.place(offset));
      }
      this.size += target.size;
      this.deepest = Math.max(this.deepest, depth + target.depth);
      this.check("entries", this.size, offset);
      this.check("nesting", this.deepest, offset);
      this.copied.add(target.entry);
      return target.entry;
    }
    const [sizeBefore, deepestBefore] = [this.size++, this.deepest];
    this.deepest = depth;
    if (node?.anchor) this.anchors.set(node.anchor, "open");
    const entry = this.contents(node, offset, depth);
    if (node?.anchor)
      this.anchors.set(node.anchor, { entry, size: this.size - sizeBefore, depth: this.deepest - depth });
    this.deepest = Math.max(this.deepest, deepestBefore);
    return entry;
  }

  private scalar(node: Scalar, offset: number): Entry {
    const [text, place] = [String(node.value ?? ""), this.place(offset)];
    if (node.type === "BLOCK_FOLDED") return { type: "text", text, place, isFolded: true };
    if (node.type === "BLOCK_LITERAL") {
      const [, indent = ""] = /\n( *)\S/.exec(this.source.slice(offset, node.range?.[1])) ?? [];
      return { type: "text", text, place, start: { ...place, line: place.line + 1, column: indent.length + 1 } };
    }
    const quotes = Number(node.type !== "PLAIN");
    if (!this.source.startsWith(text, offset + quotes)) return textEntry(text, place);
    return { type: "text", text, place, start: quotes ? { ...place, column: place.column + 1 } : place };
  }

  private contents(node: ParsedNode | null, offset: number, depth: number): Entry {
    const place = this.place(offset);
    if (isSeq(node)) return { type: "list", place, items: node.items.map((it) => this.entry(it, offset, depth + 1)) };
    if (isScalar(node)) return this.scalar(node, offset);
    return isMap(node) ? { type: "map", place, pairs: merged(this.pairs(node, offset, depth)) } : textEntry("", place);
  }

  /** Inside braces YAML makes a key of whatever follows a comma, so `cost: 1,200` and `screens:2` are put right here. */
  private pairs({ items, flow }: YAMLMap.Parsed, offset: number, depth: number): Pair[] {
    const pairs: Pair[] = [];
    // The latest value, if it has no quotes and so may go on after a comma.
    let open: { text: string; end: number } | undefined;
    for (const item of items) {
      const key = this.entry(item.key, offset, depth + 1);
      if (key.type !== "text") throw new InputError("a key must be a word, not a list or a map.", key.place);
      const { place } = key;
      const value = this.entry(item.value, item.key?.range[0] ?? offset, depth + 1);
      const word = flow && !item.value && isPlain(item.key) ? item.key : undefined;
      const tight = word && TIGHT_PAIR.exec(key.text);
      if (word && tight) {
        open = { text: tight[2], end: word.range[1] };
        pairs.push({ key: tight[1], place, value: textEntry(unquoted(open.text), place) });
      } else if (word && open) {
        open = { text: `${open.text}${word.range[0] > open.end + 1 ? ", " : ","}${key.text}`, end: word.range[1] };
        this.check("text", open.text.length, word.range[0]);
        const last = pairs.pop() as Pair;
        pairs.push({ ...last, value: textEntry(unquoted(open.text), last.value.place) });
      } else {
        const isOpen = isPlain(item.value) && value.type === "text" && value.text !== "";
        open = isOpen ? { text: value.text, end: item.value?.range[1] ?? 0 } : undefined;
        pairs.push({ key: key.text, place, value, ...(flow && !item.value && { isBare: true }) });
      }
    }
    return pairs;
  }
}

const TAB_WIDTHS = [2, 4, 8];

/** Reads YAML or JSON, with curly quotes for straight ones, and tabs wherever their width makes no difference. */
export function parseYaml(source: string, file: string): Entry {
  const read = (width: number): Entry => new Reader(withStraightQuotes(withoutTabs(source, width)), file).read();
  const firstTab = source.search(/^ *\t/m);
  // Among tabs alone, one tab must take a key past the "- " on the line above.
  if (firstTab < 0 || !/^ /m.test(source)) return read(2);
  const readings = TAB_WIDTHS.flatMap((width) => attempt(() => read(width)) ?? []);
  const meanings = readings.map((entry) => JSON.stringify(plainOf(entry)).replace(/(?: |\\n)+/g, " "));
  if (distinct(meanings).length < 2) return readings[0] ?? read(2);
  const place = { file, line: source.slice(0, firstTab).split("\n").length, column: 1 };
  throw new InputError(
    "tabs and spaces are mixed, and the meaning depends on a tab's width. Indent with spaces.",
    place,
  );
}
