import { Fault } from "./fault.js";

// AnyDice's own functions and its weighted dice are not read, but each is answered with our way to write it.

const NAMED = /^[a-z_]\w*$/i;
const PLAIN_DICE = /^(\d*)d(\d+)$/i;
const MOST_SPELT_OUT = 20;
/** Longer brackets are not translated, so that a refusal stays quick. */
const LONGEST = 400;

interface Translation {
  readonly ours?: string;
  /** What else should be said. */
  readonly note?: string;
}

const tight = (text: string): string => (/^[\w!]+$|^\w*[([][^()[\]]*[)\]]$/.test(text) ? text : `(${text})`);
const total = (text: string): string => (/^(\d+|d\d+)$/i.test(text) ? text : `sum(${text})`);

function exploded(dice: string): Translation {
  const [, count, sides] = PLAIN_DICE.exec(dice) ?? [];
  const note = "AnyDice stops after two more throws, and Anorak goes on.";
  if (Number(count || 1) === 1 && (sides || /^d\{[^{}]*\}$/i.test(dice))) return { ours: `${dice}!!`, note };
  if (!sides) return { note: `Write !! after a die, as in d6!!. ${note}` };
  const [top, thrown] = [Number(count) * Number(sides), `sum(${dice})`];
  return {
    ours: `(first = ${thrown}; if first < ${top} then first else first + (second = ${thrown}; if second < ${top} then second else second + ${thrown}))`,
    note: `That explodes on the highest total, as AnyDice does. For each die to explode, write ${dice}!!.`,
  };
}

function middle(kept: string, dice: string): Translation {
  const count = Number(PLAIN_DICE.exec(dice)?.[1]);
  if (!(count >= Number(kept))) return { note: "Drop dice from both ends, as in 5d6dh1dl1 for the middle three." };
  const above = Math.floor((count - Number(kept)) / 2);
  return { ours: `sum(${dice}dh${above}kh${kept})` };
}

function maximum(dice: string): Translation {
  const [, count, sides] = PLAIN_DICE.exec(dice) ?? [];
  const note = "For the highest die of a throw, write max(3d6), and for the top face of a die size, sides(size).";
  return { ours: sides && `${Number(count || 1) * Number(sides)}`, note };
}

const unordered = (): Translation => ({
  note: "A pool has no order, so leave it out. For the dice at either end, write highest(p, 2) or lowest(p, 2).",
});

const FUNCTIONS: readonly (readonly [RegExp, (...given: string[]) => Translation])[] = [
  [/^absolute\b(.+)$/, (value) => ({ ours: `abs(${value})` })],
  [/^highest of\b(.+)\band\b(.+)$/, (a, b) => ({ ours: `max(${total(a)}, ${total(b)})` })],
  [/^lowest of\b(.+)\band\b(.+)$/, (a, b) => ({ ours: `min(${total(a)}, ${total(b)})` })],
  [/^(highest|lowest)\b(.+)\bof\b(.+)$/, (end, count, dice) => ({ ours: `sum(${end}(${dice}, ${count}))` })],
  [/^middle\b(.+)\bof\b(.+)$/, middle],
  [/^maximum of\b(.+)$/, maximum],
  [
    /^count\b(?!.*\bfor\b)(.+)\bin\b(.+)$/,
    (faces, dice) => ({
      ours: /^-?\d+$/.test(faces) ? `count(${dice} == ${faces})` : `sum(for face in ${dice}: count(${faces} == face))`,
    }),
  ],
  [/^explode\b(.+)$/, exploded],
  [/^(?:reverse|sort) .+$/, unordered],
  [/^(.+)\bcontains\b(.+)$/, (dice, face) => ({ ours: `(count(${dice} == ${total(face)}) > 0)` })],
];

/** Each outermost pair of brackets of one sort, as the places of its ends. */
function bracketsIn(text: string, [opener, closer]: string): [number, number][] {
  const found: [number, number][] = [];
  for (let [at, depth, start] = [0, 0, 0]; at < text.length; at++) {
    if (text[at] === opener && depth++ === 0) start = at;
    if (text[at] === closer && depth > 0 && --depth === 0) found.push([start, at + 1]);
  }
  return found;
}

/** `inside` is what stands between square brackets. Undefined when it is none of AnyDice's functions. */
function translated(inside: string): Translation | undefined {
  const notes: (string | undefined)[] = [];
  let text = inside.replace(/\s+/g, " ").trim();
  // Inner calls go first, so that their words are not taken for this one's.
  for (const [start, end] of bracketsIn(text, "[]").reverse()) {
    const inner = translated(text.slice(start + 1, end - 1));
    if (inner && !inner.ours) return inner;
    notes.push(inner?.note);
    if (inner) text = `${text.slice(0, start)} ${inner.ours}${text.slice(end)}`.replace(/ +/g, " ").trim();
  }
  for (const [pattern, translate] of FUNCTIONS) {
    const given = new RegExp(pattern, "i").exec(text)?.slice(1);
    if (!given) continue;
    const ourWay = (part: string): string =>
      part
        .trim()
        .replace(/^\{(.*)\}$/, "[$1]")
        .replace(/^(\d+)d (d\d+!!)$/i, "$1$2")
        .replace(/^([A-Z_]+)d(?=\d)/, "($1)d");
    const { ours, note } = translate(...given.map(ourWay));
    return { ours, note: [...notes, note].filter(Boolean).join(" ") };
  }
  return undefined;
}

/** The faces of a die such as `d{0:3, 1:16}`, with each repeated in our way. */
function unweighted(faces: string): string | undefined {
  const items = faces.split(",").map((item) => {
    const [face, times, more] = item.split(":").map((part) => part.trim());
    if (times === undefined) return face;
    if (more !== undefined || !(NAMED.test(times) || /^\d+$/.test(times))) return undefined;
    if (NAMED.test(face) || /^(-?\d+|"[^"]*")$/.test(face)) return `repeat ${times}: ${face}`;
    const [from, to] = (/^(-?\d+) ?\.\. ?(-?\d+)$/.exec(face) ?? []).slice(1).map(Number);
    if (!(from <= to && to - from < MOST_SPELT_OUT)) return undefined;
    return Array.from({ length: to - from + 1 }, (_, at) => `repeat ${times}: ${from + at}`).join(", ");
  });
  return items.includes(undefined) ? undefined : items.join(", ");
}

/** Runs `read`, and gives our way to write anything of AnyDice's that it refuses. */
export function translating<T>(source: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof Fault ? inOurWords(source, error) : error;
  }
}

/** A better complaint than `fault`, if that lies in something of AnyDice's. */
function inOurWords(source: string, fault: Fault): Fault {
  const text = source
    .replace(/#.*/g, (comment) => " ".repeat(comment.length))
    .replace(/[\p{Cc}\p{Cf}\p{Cs}]/gu, (it) => " ".repeat(it.length));
  const around = (brackets: string): [number, number] | undefined =>
    bracketsIn(text, brackets).find(([start, end]) => fault.at >= start - 1 && fault.at < end && end - start < LONGEST);

  const [open, close] = around("{}") ?? [0, 0];
  if (text[fault.at] === ":" && /d/i.test(text[open - 1] ?? "")) {
    const faces = unweighted(text.slice(open + 1, close - 1).replace(/\s+/g, " "));
    const fix = faces ? `Write d{${faces}}.` : "Write d{repeat 3: 0, 1} for three faces of 0 and one of 1.";
    return new Fault(`AnyDice repeats a face with a colon, and Anorak with repeat. ${fix}`, fault.at);
  }
  const [start, end] = around("[]") ?? [0, 0];
  const found = end > 0 ? translated(text.slice(start + 1, end - 1)) : undefined;
  if (!found) return fault;
  const [dice = "", count] = /\b(\d*)d$/i.exec(text.slice(Math.max(0, start - MOST_SPELT_OUT), start)) ?? [];
  const ours = found.ours && count ? `(repeat ${count}: ${tight(found.ours)})` : found.ours;
  const said = ["this is one of AnyDice's functions.", ours && `Write ${ours}.`, found.note];
  return new Fault(said.filter(Boolean).join(" "), start - dice.length);
}
