// With a game of the user's own in use, its questions open on that game.
import { GAMES } from "../../games/index.js";
import type { Files } from "../../study/load/host.js";
import type { ProgressHooks } from "../../study/run/plan.js";
import type { Pairs } from "../protocol.js";
import { bareQuestion, withLoaded } from "./asking.js";
import { Fitting } from "./fitting.js";
import type { Loaded } from "./workspace.js";

const found = new WeakMap<Loaded, Map<string, Pairs>>();

/** By the title of each form. Each is tried first, so none ends in an error. */
export async function ownOpenings(loaded: Loaded, files: Files, hooks: ProgressHooks): Promise<Map<string, Pairs>> {
  const known = found.get(loaded);
  if (known) return known;
  const openings = new Map<string, Pairs>();
  for (const kind of loaded.paths.length ? GAMES.flatMap(({ kinds }) => kinds) : []) {
    const { form } = kind;
    if (!form?.openingsFor) continue;
    const bare = await bareQuestion(kind.name, files);
    const shipped = form.openingsFor(bare.catalog).map((it) => JSON.stringify(it));
    const own = form.openingsFor(loaded.catalog).findLast((it) => !shipped.includes(JSON.stringify(it)));
    const pairs = Object.entries(own ?? {});
    if (own && (await new Fitting(withLoaded(bare, loaded), kind, pairs, hooks).works(pairs)))
      openings.set(form.title, pairs);
  }
  found.set(loaded, openings);
  return openings;
}
