// A view of the explorer as the fragment of a link, and back.
import { InputError } from "../core/errors.js";
import {
  LINK_DAMAGED,
  LINK_LIMITS,
  LINK_TOO_LARGE,
  packed,
  type TextFile,
  unpacked,
  WATCH,
  type Watching,
  watchingText,
} from "../report/pages/explorer.js";
import { type Look, type Pairs, SHOWS } from "./protocol.js";

export type View =
  /** Without `guests`, it uses the user's own files. */
  | { readonly type: "question"; readonly kind: string; readonly pairs: Pairs; readonly guests?: readonly TextFile[] }
  /** A draft; or with `guests`, the first of some files that came in a link and are not saved. */
  | { readonly type: "file"; readonly name: string; readonly guests?: readonly TextFile[] }
  | { readonly type: "study"; readonly name: string }
  | { readonly type: "studies" | "write" };

const DIALOGS = ["rulings", "tuning"] as const;

export interface Looking extends Omit<Look, "pinned"> {
  readonly watch?: Watching;
  readonly over?: (typeof DIALOGS)[number];
}

const MOST_PAIRS = 200;
const FILES = "~files";

/** Saved links may name these studies, which are not shipped now. Each opens as the question that it asked. */
const FORMER_STUDIES = new Map([
  ["races-dice", "salvo?weapons=A+3B&range=14&firecons=2&screens=1&beam=d4..d12&ecm=none,d4..d12"],
  [
    "races-two-to-one",
    "battle?red=heavy-cruiser&blue=2 heavy-cruiser&movement=line&blue_race=earth&red_crew=regular,veteran&red_beam=d4..d12,d12+2,d20&red_ecm=none,d4..d12,d12+2,d20&solve=p_red=0.5&per=red_crew&trials=20000",
  ],
]);

/** Commas, colons and slashes mean nothing in a fragment, and a link reads better with them. */
const encoded = (text: string): string =>
  encodeURIComponent(text.toWellFormed())
    .replace(/%(2C|3A|2F)/g, decodeURIComponent)
    .replace(/[!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);

/** `files` are those that the view rests on. `isWhole` is false when they are too large to go in a link. */
export function fragmentOf(
  view: View,
  look: Looking,
  files: readonly TextFile[],
): { fragment: string; isWhole: boolean } {
  const code = files.length ? packed(files) : "";
  const looks = {
    show: look.show === "distribution" ? undefined : look.show,
    measure: look.measure,
    cell: look.cell,
    over: look.over,
  };
  const more = Object.entries(looks).flatMap(([name, value]) =>
    value === undefined ? [] : `~${name}=${encoded(`${value}`)}`,
  );
  const joined = (...parts: string[]): string =>
    [...parts, ...more, ...(look.watch ? [watchingText(look.watch)] : [])].join("&");
  if (view.type === "question") {
    const query = joined(
      ...view.pairs.map((pair) => pair.map(encoded).join("=")),
      ...(code ? [`${FILES}=${code}`] : []),
    );
    return { fragment: `#${encoded(view.kind)}${query && "?"}${query}`, isWhole: code !== undefined };
  }
  if (view.type === "file")
    return { fragment: `#${joined(code ? `scenario=${code}` : `draft=${encoded(view.name)}`)}`, isWhole: !!code };
  return {
    fragment: view.type === "study" ? `#${joined(`study=${encoded(view.name)}`)}` : `#${view.type}`,
    isWhole: true,
  };
}

function pairsIn(query: string): [string, string][] {
  const parts = query.split("&").filter(Boolean);
  if (parts.length > MOST_PAIRS) throw new InputError("This link has too many settings to open.");
  try {
    // A plus is itself, since people type A+3B.
    return parts.map((part) => {
      const [name, ...text] = part.split("=");
      return [decodeURIComponent(name), decodeURIComponent(text.join("="))];
    });
  } catch {
    throw new InputError(LINK_DAMAGED);
  }
}

const wholeIn = (text = ""): number | undefined => (/^\d{1,9}$/.test(text) ? Number(text) : undefined);

/** Takes a fragment, a whole link or a bare code. */
export function viewOf(link: string): { view: View; look: Looking } {
  if (link.length > 2 * LINK_LIMITS.characters) throw new InputError(LINK_TOO_LARGE);
  const fragment = link.trim().replace(/^[^#]*#/, "");
  const [, head, query = ""] = /^([^?&]*)[?&]?(.*)$/s.exec(
    /^[\w-]{40,}$/.test(fragment) ? `scenario=${fragment}` : fragment,
  ) as string[];
  const [[name, value] = ["", ""]] = pairsIn(head);
  const all = pairsIn(query);
  const own = new Map(all);
  const [cell, trial, turn = 0] = own.get(WATCH)?.split(".").map(wholeIn) ?? [];
  const look: Looking = {
    show: SHOWS.find((it) => it === own.get("~show")) ?? "distribution",
    measure: own.get("~measure"),
    cell: wholeIn(own.get("~cell")),
    watch: own.has(WATCH) ? { cell, trial: trial || undefined, turn } : undefined,
    over: DIALOGS.find((it) => it === own.get("~over")),
  };
  if (name === "studies" || name === "write") return { view: { type: name }, look };
  const former = name === "study" && FORMER_STUDIES.get(value);
  if (former) return { view: viewOf(former).view, look };
  if (name === "study") return { view: { type: "study", name: value }, look };
  if (name === "draft") return { view: { type: "file", name: value }, look };
  if (name === "scenario") {
    const guests = unpacked(value);
    return { view: { type: "file", name: guests[0].name, guests }, look };
  }
  const code = own.get(FILES);
  const pairs = all.filter(([key]) => !key.startsWith("~"));
  return {
    view: { type: "question", kind: name, pairs, guests: code === undefined ? undefined : unpacked(code) },
    look,
  };
}
