// A choice among too many things for a button each, with a search.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { distinct, groupBy } from "../../core/lists.js";
import { capitalised, wordKey } from "../../core/words.js";
import type { Field, Offer } from "../protocol.js";
import { Dialog } from "./dialog.js";

interface Props {
  readonly label: string;
  readonly choices: readonly string[];
  readonly groups?: Field["groups"];
  readonly offer?: Offer;
  readonly chosen: readonly string[];
  /** For a choice of several: the fewest that will do. */
  readonly least?: number;
  /** Whether what is picked must go with other things that stay. */
  readonly isBeside?: boolean;
  onPick(values: readonly string[]): void;
}

const APART = "These change other settings too";

function Choices({ choices, groups, offer, chosen, least, isBeside, onPick }: Props): JSX.Element {
  const [search, setSearch] = useState("");
  const [ticked, setTicked] = useState(chosen);
  const isApart = (name: string): boolean => offer?.apart.has(name) ?? false;
  const whyNot = (name: string): string | undefined => {
    if (ticked.includes(name)) return undefined;
    const clashes =
      least === undefined ? isBeside && isApart(name) : ticked.some((it) => isApart(it) !== isApart(name));
    return offer?.unfit.get(name) ?? (clashes ? "it does not go with the others that are chosen" : undefined);
  };
  const groupOf = (name: string): string => groups?.[choices.indexOf(name)] ?? "";
  const found = distinct([...choices, ...chosen]).filter((it) =>
    wordKey(`${it} ${groupOf(it)}`).includes(wordKey(search)),
  );
  const [open, shut] = [found.filter((it) => !whyNot(it)), found.filter(whyNot)];
  // The user's own files come first, and what would change the question last.
  const rank = (heading: string): number => (heading === APART ? 2 : heading.includes(".") ? 0 : 1);
  const sections = [...groupBy(open, (it) => (isApart(it) && !groupOf(it) ? APART : groupOf(it)))].sort(
    ([a], [b]) => rank(a) - rank(b),
  );
  const press = (name: string): void => {
    if (least === undefined) onPick([name]);
    else setTicked(ticked.includes(name) ? ticked.filter((it) => it !== name) : [...ticked, name]);
  };
  const tickAll = (names: readonly string[]): void => {
    const side = isApart(ticked[0] ?? names[0]);
    setTicked(distinct([...ticked, ...names.filter((it) => isApart(it) === side)]));
  };
  return (
    <>
      <div class="toolbar">
        <input
          type="search"
          aria-label="Search"
          placeholder="Search"
          autofocus={matchMedia("(pointer: fine)").matches}
          onInput={(event) => setSearch(event.currentTarget.value)}
          onKeyDown={(event) => {
            if (event.key !== "Enter" || open.length === 0) return;
            event.preventDefault();
            press(open.find((it) => wordKey(it) === wordKey(search)) ?? open[0]);
          }}
        />
        {least !== undefined && (
          <>
            <button type="button" onClick={() => setTicked([])}>
              Clear
            </button>
            <button type="button" class="main" disabled={ticked.length < least} onClick={() => onPick(ticked)}>
              {ticked.length < least ? `Choose ${least} or more` : `Use these ${ticked.length}`}
            </button>
          </>
        )}
      </div>
      <div class="choices">
        {sections.map(([heading, names]) => (
          <fieldset key={heading} class="chips" aria-label={heading || "Others"}>
            {(sections.length > 1 || least !== undefined) && (
              <h3>
                {heading || (sections.length > 1 ? "Built in" : "")}{" "}
                {least !== undefined && (
                  <button
                    type="button"
                    class="quiet"
                    aria-label={`All of ${heading || "these"}`}
                    onClick={() => tickAll(names)}
                  >
                    All
                  </button>
                )}
              </h3>
            )}
            {names.map((name) => (
              <button
                type="button"
                key={name}
                value={name}
                aria-pressed={ticked.includes(name)}
                onClick={() => press(name)}
              >
                {name} {offer?.hints.has(name) && <small>{offer.hints.get(name)}</small>}
              </button>
            ))}
          </fieldset>
        ))}
        {found.length === 0 && <p>Nothing has that in its name.</p>}
        {shut.length > 0 && (
          <details open={open.length === 0}>
            <summary>{shut.length} cannot be used here</summary>
            <ul>
              {[...groupBy(shut, whyNot)].map(([why = "", names]) => (
                <li key={why}>
                  <strong>{names.join(", ")}</strong>: {capitalised(why)}
                </li>
              ))}
            </ul>
          </details>
        )}
      </div>
    </>
  );
}

/** `shown` is what its button says. */
export function Picker({ shown, style = "picker", ...props }: Props & { shown: string; style?: string }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const pick = (values: readonly string[]): void => {
    setOpen(false);
    props.onPick(values);
  };
  return (
    <>
      <button
        type="button"
        class={style}
        aria-haspopup="dialog"
        aria-label={style === "picker" ? `${props.label}: ${shown}` : props.label}
        onClick={() => setOpen(true)}
      >
        {shown}
      </button>
      {isOpen && (
        <Dialog title={props.label} style="picking" onClose={() => setOpen(false)}>
          <Choices {...props} onPick={pick} />
        </Dialog>
      )}
    </>
  );
}
