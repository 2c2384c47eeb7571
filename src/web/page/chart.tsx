import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import embed, { type Result, type VisualizationSpec } from "vega-embed";
import { type Chart, wrap } from "../../core/blocks.js";
import { NARROW, SPACING } from "../../report/charts/style.js";
import { complain } from "./notices.js";
import { save } from "./saving.js";

/** In less room than this, the version for a phone is drawn. */
const LEAST_ROOM = 620;
const PNG_SCALE = 2;
/** In letters. */
const SETTINGS_WIDTH = 80;

/** The page allows no eval, so Vega interprets its expressions. */
const drawn = (spec: object, holder = document.createElement("div")): Promise<Result> =>
  embed(holder, spec as VisualizationSpec, { ast: true, renderer: "svg", actions: false });

/** Charts are drawn one at a time with a pause between, so that a page of them never holds up a click. */
let queue = Promise.resolve();

const pause = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

/** Away from the page, a chart must say for itself under which rules it was made. */
function withSettings(spec: object, settings: string | undefined): object {
  const { title } = spec as { title?: { subtitle?: string | string[] } };
  if (!settings || typeof title !== "object") return spec;
  return {
    ...spec,
    title: { ...title, subtitle: [title.subtitle ?? [], wrap(`${settings}.`, SETTINGS_WIDTH)].flat() },
  };
}

async function download({ chart: { name, spec }, settings }: Props, format: "png" | "svg"): Promise<void> {
  const { view, finalize } = await drawn(withSettings(spec, settings));
  if (format === "svg") save(`${name}.svg`, await view.toSVG());
  else (await view.toCanvas(PNG_SCALE)).toBlob((blob) => blob && save(`${name}.png`, blob));
  finalize();
}

interface Props {
  readonly chart: Chart;
  readonly settings?: string;
  /** Told the cell of a mark that is clicked. */
  onCell?(cell: number): void;
}

export function Figure({ chart, settings, onCell }: Props): JSX.Element {
  const [holder, shown] = [useRef<HTMLDivElement>(null), useRef<Result | undefined>(undefined)];
  const open = useRef(onCell);
  open.current = onCell;
  const [columns, setColumns] = useState<number | undefined>(undefined);
  const measure = (): number => {
    const room = holder.current?.clientWidth ?? 0;
    return room < LEAST_ROOM && chart.narrow ? Math.max(1, Math.floor(room / (NARROW.width + SPACING))) : 0;
  };
  useEffect(() => {
    const observer = new ResizeObserver(() => requestAnimationFrame(() => setColumns(measure())));
    observer.observe(holder.current as HTMLDivElement);
    return () => {
      observer.disconnect();
      shown.current?.finalize();
    };
  }, []);

  const across = columns ?? (holder.current ? measure() : undefined);
  const spec =
    across && chart.narrow ? { ...chart.narrow, ...("concat" in chart.narrow && { columns: across }) } : chart.spec;
  const text = JSON.stringify(spec);
  useEffect(() => {
    let isWanted = across !== undefined;
    queue = queue
      .then(async () => {
        if (!isWanted) return;
        // The old chart stays until the new one is whole, so that nothing jumps.
        const fresh = document.createElement("div");
        const made = await drawn(spec, fresh);
        if (!isWanted) return made.finalize();
        made.view.addEventListener(
          "click",
          (_, item) => typeof item?.datum?.cell === "number" && open.current?.(item.datum.cell),
        );
        shown.current?.finalize();
        shown.current = made;
        holder.current?.replaceChildren(fresh);
        await pause();
      })
      .catch(complain);
    return () => {
      isWanted = false;
    };
  }, [text, across === undefined]);

  const button = (label: string, act: () => unknown): JSX.Element => (
    <button type="button" class="quiet" aria-label={`Download ${label}: ${chart.title}`} onClick={act}>
      {label}
    </button>
  );
  return (
    <figure class={onCell && text.includes('"cell":') ? "chart opens" : "chart"}>
      <div ref={holder} role="img" aria-label={chart.title} />
      <figcaption>
        {button("PNG", () => download({ chart, settings }, "png").catch(complain))}
        {button("SVG", () => download({ chart, settings }, "svg").catch(complain))}
        {button("Vega-Lite", () => save(`${chart.name}.vl.json`, `${JSON.stringify(chart.spec, null, 1)}\n`))}
      </figcaption>
    </figure>
  );
}
