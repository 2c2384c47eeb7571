// Dice to throw, and odds to reckon with. Odds are an array of chances, indexed by damage.

/** A seeded `roll(sides)`. The generator is Mulberry32. */
export function diceFrom(seed) {
  let state = seed;
  return (sides) => {
    state = (state + 0x6d2b79f5) | 0;
    let bits = Math.imul(state ^ (state >>> 15), state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return 1 + Math.floor((((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32) * sides);
  };
}

export function total(items, figureOf) {
  let sum = 0;
  for (let at = 0; at < items.length; at++) sum += figureOf(items[at], at);
  return sum;
}

export const NO_DAMAGE = [1];

/** Calls `visit(result, chance)` for every way that the dice thrown by `play(roll)` can fall. */
export function everyThrow(play, visit, faces = []) {
  let [thrown, chance, unsettled] = [0, 1, 0];
  const result = play((sides) => {
    chance /= sides;
    if (thrown < faces.length) return faces[thrown++];
    unsettled ||= sides;
    return 1;
  });
  if (!unsettled) visit(result, chance);
  for (let face = 1; face <= unsettled; face++) everyThrow(play, visit, [...faces, face]);
}

export function addChance(odds, damage, chance) {
  while (odds.length <= damage) odds.push(0);
  odds[damage] += chance;
}

/** The odds of the damage that `play(roll)` does. */
export function oddsOf(play) {
  const odds = [];
  everyThrow(play, (damage, chance) => addChance(odds, damage, chance));
  return odds;
}

/** The odds of the sum of two independent lots of damage, counted no higher than `most`. */
export function plus(first, second, most = Infinity) {
  const odds = new Array(Math.min(first.length + second.length - 2, most) + 1).fill(0);
  for (let a = 0; a < first.length; a++) {
    for (let b = 0; b < second.length; b++) odds[Math.min(a + b, odds.length - 1)] += first[a] * second[b];
  }
  return odds;
}

export function meanOf(odds) {
  let mean = 0;
  for (let damage = 1; damage < odds.length; damage++) mean += odds[damage] * damage;
  return mean;
}

const newPlace = () => ({ answer: undefined, next: new Map() });
const MEMORY = newPlace();

/** Works a thing out once for each list of facts. */
export function remembered(facts, workOut) {
  let place = MEMORY;
  for (const fact of facts) place = place.next.get(fact) ?? place.next.set(fact, newPlace()).get(fact);
  place.answer ??= workOut();
  return place.answer;
}
