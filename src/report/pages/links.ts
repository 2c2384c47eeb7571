import type { Link } from "../../core/blocks.js";

export const INDEX = "README.md";
export const FRONT_PAGE = "index.html";

/** Brackets are encoded too, since they would end a Markdown link. */
export const folderInUrl = (folder: string): string =>
  encodeURIComponent(folder).replace(/[()]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);

export const linkToReport = (text: string, folder: string, from = ""): Link => ({
  text,
  html: `${from}${folderInUrl(folder)}/report.html`,
  markdown: `${from}${folderInUrl(folder)}/README.md`,
});

export const linkToIndex = (hasFrontPage: boolean): Link => ({
  text: "All findings",
  html: `../${hasFrontPage ? FRONT_PAGE : INDEX}`,
  markdown: `../${INDEX}`,
});
