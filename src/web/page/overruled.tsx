// Where another file in use has its own say about something in the file in hand.
import type { JSX } from "preact";
import { distinct, groupBy, shortened } from "../../core/lists.js";
import { listed, wordKey } from "../../core/words.js";
import { stemOf } from "../../study/load/host.js";
import { outlineOf, partAt } from "../texts/outline.js";
import { draftNamed, saveDraft } from "./drafts.js";
import { fileText, setText } from "./editing.js";
import { edit } from "./view.js";
import { defined } from "./work.js";

const MOST_NAMES = 4;

export function Namesakes({ name }: { name: string }): JSX.Element {
  const text = fileText.value;
  // A ship builder's file has no grid in which to change its name.
  const written = /\.json$/i.test(name) ? partAt(outlineOf(text), "name") : undefined;
  const stem = stemOf(name);
  return (
    <>
      {[...groupBy(defined.value?.namesakes ?? [], ({ other }) => other)].map(([other, all]) => {
        const names = shortened(distinct(all.map((it) => it.name)), MOST_NAMES, (more) => `${more} more`);
        const canRename = written && wordKey(written.text) !== wordKey(stem);
        return (
          <p class="aside" key={other}>
            {other} also defines {listed(names)}, differently. A question sees only one thing of each name.{" "}
            {canRename && (
              <button
                type="button"
                onClick={() => setText(text.slice(0, written.from) + JSON.stringify(stem) + text.slice(written.to))}
              >
                Call this one {stem}
              </button>
            )}
          </p>
        );
      })}
    </>
  );
}

/** `files` hold the prices of some rows of a grid. */
export function PriceLists({ files }: { files: readonly string[] }): JSX.Element {
  return (
    <>
      {distinct(files).map((name) => {
        const draft = draftNamed(name);
        return (
          <p class="aside" key={name}>
            The prices in {name} set these points, so a cost that is crossed out does not count.{" "}
            {draft?.isUsed && defined.value?.optional.includes(name) && (
              <button type="button" onClick={() => edit(() => saveDraft({ ...draft, isUsed: false }), false)}>
                Stop using {name}
              </button>
            )}
          </p>
        );
      })}
    </>
  );
}
