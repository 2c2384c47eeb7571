import { Names } from "../core/words.js";
import type { Kind } from "../study/kind.js";
import { OPPOSED } from "./dice/opposed.js";
import { ARMOUR } from "./dirtside/armour.js";
import { BATTLE } from "./full-thrust/kinds/battle.js";
import { SALVO } from "./full-thrust/kinds/salvo.js";

export const KINDS: Names<Kind> = Names.of("kind", [SALVO, ARMOUR, OPPOSED, BATTLE]);
