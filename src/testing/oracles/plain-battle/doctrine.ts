// How a player shares out one ship's fire. A plan is a list of shots, each { salvo, target }.
import { meanOf, NO_DAMAGE, plus, total } from "./dice.js";
import { diceIn, diceOf, RULES, reaches, salvoOdds } from "./fire.js";
import { gap, highestFirst } from "./targeting.js";

/**
 * `targets` are those in reach, in targeting order, and `views` has the ship's view of each.
 * `declared` holds the shots that the side has declared and not yet thrown.
 */
export function planFire(doctrine, ship, targets, views, declared, table) {
  if (ship.firecons === 0 || targets.length === 0) return [];
  const reaching = (weapons, some) => weapons.filter((weapon) => some.some((it) => reaches(weapon, views.get(it))));
  const allBeams = ship.weapons.filter((it) => !it.torpedo);
  const allTorpedoes = ship.weapons.filter((it) => it.torpedo);
  const worth = worthAfter(declared, table);
  const shotAt = (target, weapons, firecons = ship.firecons) => ({
    salvo: { ship, weapons: reaching(weapons, [target]), firecons },
    target,
  });

  if (doctrine === "best" && declared.length > 0 && targets.length > 1) {
    const worthAlone = worthAfter([], table);
    targets = highestFirst(targets, (target) => {
      if (!declared.some((shot) => shot.target === target)) return 1;
      const plan = [shotAt(target, reaching(allBeams, [target]).length > 0 ? allBeams : allTorpedoes)];
      const alone = worthAlone(plan);
      const share = alone > 0 ? worth(plan) / alone : 1;
      return gap(share, 0.9) >= 0 ? 1 : share;
    });
  }

  targets = targets.slice(0, doctrine === "concentrate" ? 1 : ship.firecons);
  const [beams, torpedoes] = [reaching(allBeams, targets), reaching(allTorpedoes, targets)];
  const [beamTargets, torpedoTargets] = [beams, torpedoes].map((kind) =>
    targets.filter((it) => reaching(kind, [it]).length > 0),
  );
  if (beams.length === 0) return [shotAt(targets[0], torpedoes)];
  if (torpedoes.length > 0 && ship.firecons === 1) {
    // Under every doctrine this goes by mean damage, overkill and all.
    const selfAimed = beams.filter((weapon) => weapon.selfAimed);
    const shots = [shotAt(targets[0], beams), shotAt(targets[0], [...torpedoes, ...selfAimed])];
    return [bestOf(shots, ({ salvo, target }) => meanOf(salvoOdds(salvo, target, views.get(target))))];
  }

  const firecons = ship.firecons - (torpedoes.length > 0 ? 1 : 0);
  const planOf = (aimedAt, torpedoTarget) => {
    const plan = deal(ship, reaching(beams, aimedAt), aimedAt, firecons, views);
    return torpedoTarget ? [...plan, shotAt(torpedoTarget, torpedoes, 1)] : plan;
  };
  const mostSalvos = Math.min(firecons, beams.length);

  if (doctrine === "concentrate") return planOf(targets, torpedoTargets[0]);
  if (doctrine === "split") {
    const aimedAt = beamTargets.slice(0, mostSalvos);
    return planOf(aimedAt, torpedoTargets.find((it) => !aimedAt.includes(it)) ?? torpedoTargets[0]);
  }

  const plans = [];
  for (let salvos = 1; salvos <= mostSalvos; salvos++) {
    for (const aimedAt of spreads(salvos, beamTargets)) {
      for (const torpedoTarget of torpedoes.length > 0 ? torpedoTargets : [null])
        plans.push(planOf(aimedAt, torpedoTarget));
    }
  }
  return bestOf(plans, worth);
}

/**
 * Deals batteries, by most dice, longest reach and biggest hit, each to the salvo with the fewest dice so far of those
 * that it can reach. A salvo that is dealt nothing gives up its fire control.
 */
function deal(ship, beams, targets, firecons, views) {
  const hands = targets.map((target) => ({ target, view: views.get(target), weapons: [] }));
  const { rules } = hands[0].view;
  const mostDice = (battery) =>
    Math.max(...hands.map(({ view }) => (reaches(battery, view) ? diceOf(battery, view.range) : 0)));
  for (const battery of beams.toSorted(
    (a, b) =>
      mostDice(b) - mostDice(a) || b.bands.at(-1) - a.bands.at(-1) || biggestHit(b, rules) - biggestHit(a, rules),
  )) {
    const open = hands.filter(({ view }) => reaches(battery, view));
    bestOf(open, ({ weapons, view }) => -diceIn(weapons, view.range)).weapons.push(battery);
  }
  const dealt = hands.filter(({ weapons }) => weapons.length > 0);
  return dealt.map(({ target, weapons }, at) => ({
    salvo: { ship, weapons, firecons: at === 0 ? firecons - dealt.length + 1 : 1, hasBonus: at === 0 },
    target,
  }));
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
  if (options.length === 1) return options[0];
  let best = options[0];
  let highest = -Infinity;
  for (const option of options) {
    const figure = figureOf(option);
    if (gap(figure, highest) <= 0) continue;
    best = option;
    highest = figure;
  }
  return best;
}

/** Gives a plan's worth: the boxes that it can expect to fill, beyond those that the declared shots fill. */
function worthAfter(declared, table) {
  const withShots = (odds, shots, target) => {
    for (const shot of shots) {
      if (shot.target !== target) continue;
      // Nothing lands while a side is declaring, so a shot's odds hold for as long as they are wanted.
      shot.odds ??= salvoOdds(shot.salvo, target, table.view(shot.salvo.ship, target));
      odds = plus(odds, shot.odds, target.boxes);
    }
    return odds;
  };
  const worthAt = (target, plan) => {
    const before = withShots(NO_DAMAGE, declared, target);
    return meanOf(withShots(before, plan, target)) - meanOf(before);
  };
  return (plan) => total([...new Set(plan.map((shot) => shot.target))], (target) => worthAt(target, plan));
}
