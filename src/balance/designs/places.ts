import type { Values } from "../../core/rows.js";
import type { CellSettings } from "../../study/settings/cell-settings.js";
import { type Setting, whole } from "../../study/settings/settings.js";
import { WINNERS } from "./design-space.js";

export const PLACE: Setting<number> = {
  ...whole("place", "Show only the designs in these places", 1, WINNERS),
  defaultHelp: `1..${WINNERS}`,
  phrase: "in place %",
};

/** A row for each of a search's winners, unless one was asked for. */
export const everyPlace = ({ values }: CellSettings): Values[] =>
  values.place ? [values] : Array.from({ length: WINNERS }, (_, at) => ({ ...values, place: at + 1 }));
