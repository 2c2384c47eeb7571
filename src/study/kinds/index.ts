import { Names } from "../../core/words.js";
import { ARMOUR } from "./armour.js";
import { BATTLE } from "./battle.js";
import type { Kind } from "./kind.js";
import { OPPOSED } from "./opposed.js";
import { SALVO } from "./salvo.js";

export const KINDS: Names<Kind> = Names.of("kind", [SALVO, ARMOUR, OPPOSED, BATTLE]);
