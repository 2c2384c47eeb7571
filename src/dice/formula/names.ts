import { quoted, suggest } from "../../core/words.js";
import { Fault } from "./fault.js";
import { checkRow, slipIn, slipInParam, strayWord } from "./slips.js";
import {
  type Expression,
  FUNCTIONS,
  isBare,
  isChange,
  type Name,
  type Naming,
  type Of,
  partsOf,
  type Statement,
} from "./syntax.js";

/** What a formula's names come to. It is found from the text alone, so a branch that is never chosen is checked too. */
export interface Usage {
  /** The givens that it reads. */
  readonly reads: ReadonlySet<string>;
  /** Its own names that nothing reads. */
  readonly unread: readonly string[];
  /** For each output, the names that it is made from. */
  readonly restsOn: ReadonlyMap<string, ReadonlySet<string>>;
  /** Every word in it but its params' defaults, in lower case. */
  readonly words: ReadonlySet<string>;
  /** The first thing that it may well not mean. It loads all the same, and is refused when it is thrown. */
  readonly slip: Fault | undefined;
}

interface Known {
  readonly name: string;
  isRead: boolean;
  /** The names that its value is made from. */
  readonly restsOn?: ReadonlySet<Known>;
}

function unknown({ name, at }: Name, known: readonly string[], statements: readonly Statement[]): Fault {
  const [, count, die] = /^(.+?)(d(?:\d+|f).*)$/.exec(name) ?? [];
  const fixes = [
    statements.some((it) => it.name.name === name) && "It is named only afterwards. Name a thing before it is used.",
    known.includes(`my.${name}`) &&
      `For a stat, write my.${name}${known.includes(`target.${name}`) ? ` or target.${name}` : ""}.`,
    known.includes(count) && `For that many dice, write (${count})${die}.`,
    FUNCTIONS.has(name) && `It is a function, as in ${FUNCTIONS.get(name)?.usage}.`,
    name === "d" && "A die's sides must touch it, as in d6 or d(size).",
    name[0] === "d" && known.includes(name.slice(1)) && `For a die of that size, write d(${name.slice(1)}).`,
    known.length > 0 && `${suggest(name, known)} A word needs quotes.`,
  ];
  const fix =
    fixes.find(Boolean) ?? `Give it a value first, as in param ${name} = 3, or put quotes round it if it is a word.`;
  return new Fault(`unknown name ${quoted(name)}. ${fix}`, at);
}

/** Whether `it` reads one of these names anywhere. */
function mentions(it: Expression, names: readonly string[]): boolean {
  if (it.type === "name") return names.includes(it.name);
  const inner = it.type === "group" ? [...it.locals.map(({ value }) => value), it.body] : "body" in it ? [it.body] : [];
  return [...partsOf(it), ...inner].some((part) => mentions(part, names));
}

/** A loop's names all start at once, so a start that reads an earlier one could be meant in two ways. */
function checkStarts({ from }: Of<"repeat">): void {
  const earlier: string[] = [];
  for (const { name, value } of from) {
    if (earlier.includes(name.name)) throw new Fault(`this loop carries ${name.name} twice. Rename one.`, name.at);
    if (earlier.length > 0 && mentions(value, earlier)) {
      throw new Fault(
        `${name.name} cannot start from another name that the loop carries. Name the first value before the loop, as in first = d6; repeat 3 from a = first, b = first: …`,
        value.at,
      );
    }
    earlier.push(name.name);
  }
}

export function checkNames(text: string, statements: readonly Statement[], givens: readonly string[]): Usage {
  const scope: Known[] = givens.map((name) => ({ name, isRead: false }));
  const words: Of<"word">[] = [];
  const tested: Of<"word">[] = [];
  let slip: Fault | undefined;
  let used = new Set<Known>();

  const define = ({ name: { name, at }, value }: Naming, restsOn?: Set<Known>): void => {
    visit(value);
    if (name.includes("."))
      throw new Fault(
        givens.length ? `to change ${name}, write out ${name} = …` : "a name cannot have a dot. Use _.",
        at,
      );
    if (givens.includes(name))
      throw new Fault(`${name} is given to this formula already. Use it as it is, or choose another name.`, at);
    if (scope.some((it) => it.name === name)) {
      throw new Fault(`${name} is named twice, and a name is never changed. Choose a new one, such as ${name}2.`, at);
    }
    // A loop may carry a value that only its own steps need.
    scope.push({ name, isRead: value.type === "nth", restsOn });
  };
  const visit = (it: Expression): void => {
    if (it.type === "word") words.push(it);
    if (it.type === "compare" && it.right.type === "word") tested.push(it.right);
    if (it.type === "table") for (const { key } of it.rows) checkRow(key);
    if (it.type === "repeat") checkStarts(it);
    slip ??= slipIn(it, text, givens);
    if (it.type === "name") {
      const named = scope.findLast(({ name }) => name === it.name);
      if (!named)
        throw unknown(
          it,
          scope.map(({ name }) => name),
          statements,
        );
      named.isRead = true;
      used.add(named);
    }
    for (const part of partsOf(it)) visit(part);
    if (!("body" in it)) return;
    const outer = scope.length;
    if (it.type === "group") for (const local of it.locals) define(local);
    const own = it.type === "for" ? it.names : it.type === "repeat" ? it.from.map(({ name }) => name) : [];
    if (own[1]?.name === own[0]?.name && own[1])
      throw new Fault("the two of a pair need different names, such as a and b", own[1].at);
    scope.push(...own.map(({ name }) => ({ name, isRead: false })));
    visit(it.body);
    scope.length = outer;
  };

  const restsOn = new Map<string, Set<string>>();
  for (const statement of statements) {
    used = new Set();
    if (statement.type === "param") slip ??= slipInParam(statement);
    // A result cannot be read, so it may share its name with something that it is made from.
    if (isBare(statement) || isChange(statement)) visit(statement.value);
    else define(statement, used);
    if (statement.type !== "out") continue;
    for (const known of used) for (const more of known.restsOn ?? []) used.add(more);
    restsOn.set(statement.name.name, new Set([...used].map(({ name }) => name)));
  }
  const isDefault = (word: Expression): boolean =>
    statements.some(({ type, value }) => type === "param" && value === word);
  const isOutput = (name: string): boolean =>
    statements.some((it) => it.type === "out" && it.name.name === name && !isBare(it));
  // A param or a given may bring any word.
  const isOpen = givens.length > 0 || statements.some(({ type, value }) => type === "param" && value.type === "word");
  if (!isOpen) slip ??= strayWord(tested, words);
  return {
    slip,
    restsOn,
    reads: new Set(scope.slice(0, givens.length).flatMap(({ name, isRead }) => (isRead ? name : []))),
    unread: scope.slice(givens.length).flatMap(({ name, isRead }) => (isRead || isOutput(name) ? [] : name)),
    words: new Set(words.filter((it) => !isDefault(it)).map(({ word }) => word.toLowerCase())),
  };
}
