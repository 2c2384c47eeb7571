import type { JSX } from "preact";
import { groupBy } from "../../core/lists.js";
import type { View } from "../link.js";
import type { Pairs } from "../protocol.js";
import { form } from "./editing.js";
import { FilesInUse } from "./files-in-use.js";
import { Settings } from "./settings.js";
import { go } from "./view.js";
import { contents, fault, openings } from "./work.js";

type Question = View & { type: "question" };

/** What was last asked of each kind, so that a look at another loses nothing. */
const lastAsked = new Map<string, Pairs>();

function Kinds({ now }: { now: Question }): JSX.Element {
  const kinds = contents.value?.kinds ?? [];
  const forms = kinds.filter(({ name }) => name === (form.value?.kind ?? now.kind));
  const chosen = forms.findLast(({ marks }) => now.pairs.some(([name]) => marks.includes(name))) ?? forms[0];
  if (chosen?.name === now.kind && !now.guests?.length) lastAsked.set(chosen.title, now.pairs);
  return (
    <fieldset class="setting kinds">
      <legend>What do you want to know?</legend>
      {[...groupBy(kinds, ({ game }) => game)].map(([game, all]) => (
        <fieldset class="game" key={game} aria-label={game}>
          <span>{game}</span>
          <div class="chips">
            {all.map(({ name, title, opening }) => (
              <button
                type="button"
                key={title}
                aria-pressed={title === chosen?.title}
                onClick={() =>
                  title === chosen?.title && !fault.value
                    ? undefined
                    : go({
                        ...now,
                        kind: name,
                        pairs:
                          (title !== chosen?.title && lastAsked.get(title)) || openings.value.get(title) || opening,
                      })
                }
              >
                {title}
              </button>
            ))}
          </div>
        </fieldset>
      ))}
      <p class="help">{chosen?.summary}</p>
    </fieldset>
  );
}

export function Ask({ now }: { now: Question }): JSX.Element {
  return (
    <>
      <Kinds now={now} />
      <FilesInUse now={now} />
      {form.value && <Settings own={form.value} />}
    </>
  );
}
