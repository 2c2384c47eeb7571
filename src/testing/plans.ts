import { GAMES } from "../games/index.js";
import { entryOf } from "../input/entry.js";
import { DISK } from "../node/files.js";
import { catalogOf } from "../study/contract/game.js";
import { Loader } from "../study/load/load.js";
import { planOf } from "../study/run/plan.js";

const quietly = () => {};

export const loader = new Loader({ games: GAMES, files: DISK, warn: quietly });

export const planFor = (kind, setup, more = {}) =>
  planOf(loader.scenario(loader.adopt(entryOf({ kind, setup, ...more })), {}));

/** The shipped catalog, with what these entries define on top. */
export const catalogWith = (...sources) =>
  catalogOf(
    GAMES,
    sources.map((source) => loader.adopt(source).file),
    quietly,
  ).catalog;
