// How a player shares out one ship's fire. A plan is a list of shots, each { salvo, target }.
import { meanOf, NO_DAMAGE, plus, total } from "./dice.js";
import { diceIn, diceOf, RULES, salvoOdds } from "./fire.js";
import { gap, highestFirst, inReach } from "./targeting.js";

/** `targets` are in targeting order, and `declared` holds the shots that the side has declared and not yet thrown. */
export function planFire(doctrine, ship, targets, declared, table) {
  const weapons = inReach(ship, table.range);
  if (ship.firecons === 0 || weapons.length === 0) return [];
  const beams = weapons.filter((weapon) => !weapon.torpedo);
  const torpedoes = weapons.filter((weapon) => weapon.torpedo);
  const worth = worthAfter(declared, table);
  const fullShot = (kind, target) => ({ salvo: { ship, weapons: kind, firecons: ship.firecons }, target });

  if (doctrine === "best" && declared.length > 0) {
    const worthAlone = worthAfter([], table);
    targets = highestFirst(targets, (target) => {
      const plan = [fullShot(beams.length > 0 ? beams : torpedoes, target)];
      const share = worthAlone(plan) > 0 ? worth(plan) / worthAlone(plan) : 1;
      return gap(share, 0.9) >= 0 ? 1 : share;
    });
  }

  if (beams.length === 0) return [fullShot(torpedoes, targets[0])];
  if (torpedoes.length > 0 && ship.firecons === 1) {
    // Under every doctrine this goes by mean damage, overkill and all.
    const shots = [fullShot(beams, targets[0]), fullShot(torpedoes, targets[0])];
    return [bestOf(shots, ({ salvo, target }) => meanOf(salvoOdds(salvo, target, table)))];
  }

  const firecons = ship.firecons - (torpedoes.length > 0 ? 1 : 0);
  const planOf = (beamTargets, torpedoTarget) => {
    const salvos = deal(ship, beams, beamTargets.length, firecons, table);
    const plan = salvos.map((salvo, at) => ({ salvo, target: beamTargets[at] }));
    if (torpedoes.length > 0) plan.push({ salvo: { ship, weapons: torpedoes, firecons: 1 }, target: torpedoTarget });
    return plan;
  };
  const mostSalvos = Math.min(firecons, beams.length);

  if (doctrine === "concentrate") return planOf([targets[0]], targets[0]);
  if (doctrine === "split") return planOf(targets.slice(0, mostSalvos), targets[mostSalvos] ?? targets[0]);

  const plans = [];
  for (let salvos = 1; salvos <= mostSalvos; salvos++) {
    for (const beamTargets of spreads(salvos, targets)) {
      for (const torpedoTarget of targets.slice(0, torpedoes.length > 0 ? ship.firecons : 1)) {
        plans.push(planOf(beamTargets, torpedoTarget));
      }
    }
  }
  return bestOf(plans, worth);
}

/** Deals batteries, by most dice, longest reach and biggest hit, each to the salvo with the fewest dice so far. */
function deal(ship, beams, count, firecons, { rules, range }) {
  const salvos = [];
  for (let at = 0; at < count; at++) salvos.push({ ship, weapons: [], firecons: at === 0 ? firecons - count + 1 : 1 });
  for (const battery of beams.toSorted(
    (a, b) =>
      diceOf(b, range) - diceOf(a, range) ||
      b.bands.at(-1) - a.bands.at(-1) ||
      biggestHit(b, rules) - biggestHit(a, rules),
  )) {
    bestOf(salvos, (salvo) => -diceIn(salvo.weapons, range)).weapons.push(battery);
  }
  return salvos;
}

function biggestHit({ faces, major = [2] }, rules) {
  return Math.max(...(faces && rules === RULES.classic ? faces[0] : major));
}

/** Every way to give salvos to the first targets without skipping one. Those with more at earlier targets lead. */
function spreads(salvos, targets) {
  if (targets.length === 0) return [];
  if (salvos === 1) return [[targets[0]]];
  return [...spreads(salvos - 1, targets), ...spreads(salvos - 1, targets.slice(1))].map((it) => [targets[0], ...it]);
}

/** The first of the options with the highest figure. */
function bestOf(options, figureOf) {
  let [best, highest] = [undefined, -Infinity];
  for (const option of options) {
    const figure = figureOf(option);
    if (gap(figure, highest) > 0) [best, highest] = [option, figure];
  }
  return best;
}

/** Gives a plan's worth: the boxes that it can expect to fill, beyond those that the declared shots fill. */
function worthAfter(declared, table) {
  const withShots = (odds, shots, target) =>
    shots
      .filter((shot) => shot.target === target)
      .reduce((sum, { salvo }) => plus(sum, salvoOdds(salvo, target, table), target.boxes), odds);
  const worthAt = (target, plan) => {
    const before = withShots(NO_DAMAGE, declared, target);
    return meanOf(withShots(before, plan, target)) - meanOf(before);
  };
  return (plan) => total([...new Set(plan.map((shot) => shot.target))], (target) => worthAt(target, plan));
}
