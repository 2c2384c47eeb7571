import { fireRuleOf } from "../fire/fire.js";
import type { Battle, Side } from "./setup.js";

export function asFought(battle: Battle): Battle {
  const sideOf = (side: Side): Side => (fireRuleOf(battle.rules).readsCrews ? side : { ...side, ecm: null });
  return { ...battle, sides: [sideOf(battle.sides[0]), sideOf(battle.sides[1])] };
}
