import { createRequire } from "node:module";
import { Resvg, renderAsync } from "@resvg/resvg-js";
import type { Chart } from "../core/blocks.js";
import { cached, distinct, shortened } from "../core/lists.js";
import { type Drawing, undrawn } from "../report/charts/figure.js";
import { FONT } from "../report/charts/style.js";
import { drawSvg, lettersIn, startPage } from "../report/charts/svg.js";
import { pause } from "./pause.js";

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
const outlines = new Map<string, string>();

/** A private-use character, for which the font draws the same box as for any other that it lacks. */
const NO_SUCH_LETTER = "\u{10fffd}";
const MOST_NAMED = 20;

/** The shape that the font gives a letter. */
function typeset(letter: string): string {
  const text = `<text y="9" font-family="${FONT}">&#${letter.codePointAt(0)};</text>`;
  return new Resvg(`<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9">${text}</svg>`, { font }).toString();
}

const outlineOf = (letter: string): string => cached(outlines, letter, () => typeset(letter));

const isMissing = (letter: string): boolean => letter > "~" && outlineOf(letter) === outlineOf(NO_SUCH_LETTER);

function missingNote(letters: readonly string[]): string {
  const named = shortened(letters, MOST_NAMED, (more) => `and ${more} more`).join(" ");
  return `The PNG charts' font lacks ${named}, so they show boxes instead. The SVG charts and report.html are not affected.`;
}

function drawPng(svg: string): Promise<Uint8Array> {
  const [width, height] = ["width", "height"].map((side) => Number(new RegExp(` ${side}="([\\d.]+)"`).exec(svg)?.[1]));
  const zoom = Math.min(1.5, Math.sqrt(MOST_PIXELS / (width * height)));
  return renderAsync(svg, { font, fitTo: { mode: "zoom", value: zoom } }).then((image) => image.asPng());
}

async function draw({ spec, small }: Chart): Promise<Drawing> {
  const svg = await drawSvg(spec);
  return { svg, png: await drawPng(svg), small: small && (await drawSvg(small)) };
}

/** Each chart's drawing, or for one that could not be drawn, a note that says so. */
export async function drawCharts(
  charts: readonly Chart[],
  warn?: (message: string) => void,
): Promise<(Drawing | string)[]> {
  startPage();
  const drawings: (Drawing | string)[] = [];
  for (const chart of charts) {
    await pause();
    const drawing = await draw(chart).catch((error) => undrawn(chart.title, error));
    if (typeof drawing === "string") warn?.(drawing);
    drawings.push(drawing);
  }
  const missing = distinct(drawings.flatMap((it) => (typeof it === "string" ? [] : lettersIn(it.svg)))).filter(
    isMissing,
  );
  if (missing.length > 0) warn?.(missingNote(missing));
  return drawings;
}
