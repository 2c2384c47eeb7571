// A pilot who weighs its moves knows that markers will go about where it is expected.

import { Unit } from "../state/fleet";
import { all, dot } from "../state/lanes";
import { List } from "../state/list";
import { playersChance } from "../state/random";
import { radiusOf, readyOf, threatens } from "./aiming";
import { Exchange } from "./exchange";
import { meanHit } from "./marks";

/** A marker is feared in full within its radius less this share, and not at all beyond its radius and this share. */
const BLUR = 0.5;

/** Takes off each move's score the damage that it risks, at so much for each box. */
export function dodge(unit: Unit, scores: List<v128>, caution: f64): void {
  const enemies = unit.fleet.enemy;
  let threat: f64 = 0;
  let radii: f64 = 0;
  for (let i = 0; i < enemies.size; i++) {
    const enemy = enemies.units[i];
    for (let launcher = enemy.shipClass.launchers; launcher && enemy.inPlay; launcher = launcher!.next) {
      const ready = readyOf(enemy, launcher);
      if (ready === 0 || !threatens(enemy, launcher, unit)) continue;
      const damage = f64(ready) * launcher.strike.onTarget.mean * meanHit(launcher.strike, unit);
      threat += damage;
      radii += damage * radiusOf(launcher.strike);
    }
  }
  if (threat === 0) return;
  // A pilot who always dodged alike could be read, so its fear varies from turn to turn.
  const fear = all(2 * playersChance() * threat * caution);
  const radius = radii / threat;
  const offsetX = unit.likely.x - unit.drifting.x;
  const offsetY = unit.likely.y - unit.drifting.y;
  const x = all(Exchange.abeam(unit, offsetX, offsetY));
  const y = all(Exchange.ahead(unit, offsetX, offsetY));
  let four = 0;
  do {
    const choices = unit.menu.lanes(four);
    const dx = f32x4.sub(x, choices.abeam);
    const dy = f32x4.sub(y, choices.ahead);
    const inside = f32x4.sub(all((1 + BLUR) * radius), f32x4.sqrt(dot(dx, dy, dx, dy)));
    const risk = f32x4.pmin(all(1), f32x4.pmax(all(0), f32x4.div(inside, all(2 * BLUR * radius))));
    scores[four] = f32x4.sub(scores[four], f32x4.mul(risk, fear));
  } while (++four < unit.menu.fours);
}
