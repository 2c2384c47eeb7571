import { createRequire } from "node:module";
import { Resvg, renderAsync } from "@resvg/resvg-js";
import { type Chart, printable } from "../core/blocks.js";
import { cached } from "../core/lists.js";
import type { Drawing } from "../report/charts/figure.js";
import { FONT } from "../report/charts/style.js";
import { drawSvg, startPage } from "../report/charts/svg.js";
import { breathe } from "./breathe.js";

const { resolve } = createRequire(import.meta.url);

/** Without a font file resvg silently drops all text, and system fonts would make PNGs differ between machines. */
const font = {
  fontFiles: ["400Regular", "700Bold"].map((weight) =>
    resolve(`@expo-google-fonts/arimo/${weight}/Arimo_${weight}.ttf`),
  ),
  loadSystemFonts: false,
  defaultFontFamily: FONT,
};

const MOST_PIXELS = 6e6;
const MEASURED_AT = 1000;
const inks = new Map<string, number>();

function inkWidth(letters: string, weight: string): number {
  return cached(inks, `${weight} ${letters}`, () => {
    const coded = [...letters].map((letter) => `&#${letter.codePointAt(0)};`).join("");
    const text = `<text y="${MEASURED_AT}" font-family="${FONT}" font-size="${MEASURED_AT}" font-weight="${weight}">${coded}</text>`;
    return (
      new Resvg(`<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9">${text}</svg>`, { font }).getBBox()
        ?.width ?? 0
    );
  });
}

/** Vega has no canvas here and would guess label widths, so each letter is measured once, between two bars. */
function textWidth(item: { fontSize?: number; fontWeight?: string | number }, text: unknown): number {
  const weight = item.fontWeight === "bold" ? "bold" : "normal";
  const advance = (letter: string): number => inkWidth(`|${letter}|`, weight) - inkWidth("||", weight);
  const width = [...printable(`${text}`)].reduce((sum, letter) => sum + advance(letter), 0);
  return Math.ceil((width * (item.fontSize ?? 11)) / MEASURED_AT);
}

function drawPng(svg: string): Promise<Uint8Array> {
  const [width, height] = ["width", "height"].map((side) => Number(new RegExp(` ${side}="([\\d.]+)"`).exec(svg)?.[1]));
  const zoom = Math.min(1.5, Math.sqrt(MOST_PIXELS / (width * height)));
  return renderAsync(svg, { font, fitTo: { mode: "zoom", value: zoom } }).then((image) => image.asPng());
}

export async function drawCharts(charts: readonly Chart[]): Promise<Drawing[]> {
  startPage(textWidth);
  const drawings: Drawing[] = [];
  for (const chart of charts) {
    await breathe();
    const svg = await drawSvg(chart);
    drawings.push({ svg, png: await drawPng(svg) });
  }
  return drawings;
}
