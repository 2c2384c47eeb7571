import { inflateSync, strFromU8, strToU8 } from "fflate";

/** Code is carried packed, which keeps the page small enough to mail. */
export const unpackedScript = (id: "page" | "bundled"): string =>
  strFromU8(inflateSync(strToU8(atob(document.getElementById(id)?.textContent ?? ""), true)));
