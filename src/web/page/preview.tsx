import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Block } from "../../core/blocks.js";
import type { Preview } from "../protocol.js";
import { Blocks } from "./blocks.js";
import { fileText } from "./editing.js";
import { call } from "./engine.js";
import { complain } from "./notices.js";
import { Stepper } from "./stepper.js";
import { isCurrent } from "./work.js";

const narrow = matchMedia("(max-width: 56rem)");

/** Whether the results are under the controls, and not beside them. */
export const isNarrow = signal(narrow.matches);
narrow.addEventListener("change", () => (isNarrow.value = narrow.matches));

/** A table that follows the definition in hand. */
export function LiveTable({ title, kind, pairs, along, metrics }: Preview): JSX.Element {
  const [metric, setMetric] = useState(metrics[0].name);
  const [value, setValue] = useState(along.usual);
  const [shown, show] = useState<{ blocks: readonly Block[]; of: string } | undefined>(undefined);
  const isRead = isCurrent("defined");
  const asked = JSON.stringify([fileText.value, metric, value]);
  useEffect(() => {
    let isWanted = isRead;
    const question = { kind, pairs: [...pairs, ["metric", metric], [along.name, value || along.usual]] as const };
    if (isWanted)
      call("preview", question).then((blocks) => isWanted && blocks && show({ blocks, of: asked }), complain);
    return () => {
      isWanted = false;
    };
  }, [asked, isRead]);
  return (
    <section class="preview" aria-label={title}>
      <div class="toolbar">
        <h2>{title}</h2>
        <select
          aria-label={`${title}: figure`}
          value={metric}
          onChange={(event) => setMetric(event.currentTarget.value)}
        >
          {metrics.map(({ name, label }) => (
            <option key={name} value={name}>
              {label}
            </option>
          ))}
        </select>
        <span>{along.label}</span>
        <Stepper
          label={`${title}: ${along.label}`}
          text={value}
          least={Number(along.usual)}
          most={999}
          onChange={setValue}
          onPress={setValue}
        />
      </div>
      <div class={shown?.of === asked ? undefined : "stale"}>{shown && <Blocks blocks={shown.blocks} />}</div>
    </section>
  );
}
