// The Fleet Book, from docs/fleet-book.md: its weapons, armour, checks and repairs.
// `mounted`, `controls` and `generators` are what a ship has. `weapons`, `firecons` and `screens` are what it can use.
import { total } from "./dice.js";
import { damageDrive } from "./ships.js";

const BEAM_HITS = [
  [0, 0, 0, 1, 1, 2],
  [0, 0, 0, 0, 1, 2],
  [0, 0, 0, 0, 1, 1],
];
const AIMED = { bands: [6, 12, 18, 24, 30], dice: [1, 1, 1, 1, 1] };

/** A hit's `depth` is how many layers of armour it skips. */
export function beamDie(screens, roll, plus = 0) {
  let face = roll(6);
  const hits = [{ damage: BEAM_HITS[screens][Math.min(5, face + plus - 1)], depth: 0 }];
  for (let throws = 1; face === 6 && throws < 12; throws++) {
    face = roll(6);
    hits.push({ damage: BEAM_HITS[0][face - 1], depth: throws });
  }
  return hits;
}

const beam = (screens, _band, roll) => beamDie(screens, roll);

function torpedo(_screens, band, roll) {
  const damage = roll(6) >= band + 2 ? roll(6) : 0;
  return [
    { damage: Math.ceil(damage / 2), depth: 0 },
    { damage: Math.floor(damage / 2), depth: 1 },
  ];
}

const kgun = (size) => (_screens, band, roll) =>
  roll(6) < band + 2 ? [] : [{ piercing: roll(6) <= size ? 2 * size : size }];

const marker = (sort, strength, reach, points) => ({ sort, strength, reach, bands: [reach], points });

/** `die` throws one of a weapon's dice, and returns its hits. */
const WEAPONS = {
  beam1: { bands: [12], dice: [1], points: 3, die: beam, defence: "beam" },
  beam2: { bands: [12, 24], dice: [2, 1], points: 6, die: beam },
  beam3: { bands: [12, 24, 36], dice: [3, 2, 1], points: 18, die: beam },
  PT: { ...AIMED, major: [6], points: 12, torpedo: true, die: torpedo },
  kgun1: { ...AIMED, major: [1], points: 8, die: kgun(1), defence: "kgun" },
  pulser: { bands: [24], dice: [2], points: 15, die: beam, defence: "pds" },
  "pulser-close": { bands: [12], dice: [6], points: 15, die: beam, defence: "pds" },
  "missile-launcher": marker("salvo", 6, 24, 9),
  "missile-salvo": { ...marker("salvo", 6, 24, 12), shots: 1 },
  "missile-salvo-er": { ...marker("salvo", 6, 36, 15), shots: 1 },
  "heavy-missile": { ...marker("heavy", 1, 24, 6), shots: 1 },
  "plasma-bolt2": marker("bolt", 2, 30, 30),
  kgun3: { ...AIMED, major: [3], points: 20, die: kgun(3) },
  submunition: {
    bands: [6, 12, 18],
    dice: [3, 2, 1],
    shots: 1,
    points: 3,
    die: (_screens, _band, roll) => beamDie(0, roll),
  },
  mkp: {
    bands: [12],
    dice: [1],
    major: [8],
    shots: 1,
    points: 4,
    die: (_screens, _band, roll) => Array(BEAM_HITS[0][roll(6) - 1]).fill({ piercing: 4 }),
  },
  scattergun: {
    bands: [6],
    dice: [1],
    shots: 1,
    points: 5,
    selfAimed: true,
    defence: "scattergun",
    die: (_screens, _band, roll) => [{ damage: BEAM_HITS[0][roll(6) - 1], depth: 0 }],
  },
};

const FORWARD = "FP/F/FS";
const ALL_ROUND = "F/FS/AS/A/AP/FP";
const USUAL_ARCS = {
  beam1: ALL_ROUND,
  scattergun: ALL_ROUND,
  kgun1: ALL_ROUND,
  PT: "F",
  kgun3: "F",
  submunition: "F",
  mkp: "F",
};

const hull = (mass, boxes, weapons, more) => ({
  mass,
  thrust: 4,
  boxes,
  armour: [],
  screens: 0,
  firecons: 1,
  weapons,
  ...more,
});

/** Under a scenario's keys. */
export const FLEET_BOOK_SHIPS = {
  picket: {
    mass: 24,
    thrust: 6,
    boxes: 7,
    armour: [],
    screens: 0,
    firecons: 1,
    weapons: "beam2+submunition+submunition+beam1",
  },
  lancer: {
    mass: 64,
    thrust: 4,
    boxes: 19,
    armour: [2],
    screens: 0,
    firecons: 1,
    weapons: "kgun3+kgun3+mkp+scattergun+scattergun",
  },
  shell: {
    mass: 85,
    thrust: 3,
    boxes: 18,
    armour: [5, 4, 3],
    screens: 0,
    firecons: 2,
    weapons: "beam2+PT+beam2+beam1",
  },
  warden: {
    mass: 130,
    thrust: 2,
    boxes: 27,
    armour: [5],
    screens: 3,
    firecons: 2,
    weapons: "beam1+beam3+PT+beam2+beam3",
  },
  tender: { mass: 20, thrust: 2, boxes: 6, armour: [], screens: 0, firecons: 1, weapons: "beam1" },
  // Its one fire control serves the torpedoes or the beams, by the range.
  corsair: {
    mass: 50,
    thrust: 4,
    boxes: 15,
    armour: [],
    screens: 0,
    firecons: 1,
    weapons: "PT+beam3+scattergun+scattergun",
  },
  // Only a second reroll gets through.
  onion: { mass: 200, thrust: 2, boxes: 4, armour: [40, 40], screens: 0, firecons: 1, weapons: "beam1" },
  // Its guns differ in every arc.
  sidewinder: {
    mass: 70,
    thrust: 5,
    boxes: 20,
    armour: [2],
    screens: 0,
    firecons: 2,
    weapons: "beam3:AP/FP+beam3:A+beam2:A/AP/FP+beam2:FS/AS/A+PT:FP+beam3:AP+beam1",
  },
  archer: hull(80, 22, "missile-launcher+missile-launcher+missile-salvo+beam2", {
    firecons: 2,
    magazine: "5",
    pdaf: 2,
    armour: [3],
  }),
  sniper: hull(60, 15, "missile-launcher+missile-salvo-er+heavy-missile+heavy-missile+beam1", {
    magazine: "3 extended",
  }),
  hive: hull(120, 26, "beam2+beam1", { fighter_groups: ["standard", "attack", "heavy standard"], pdaf: 1, screens: 1 }),
  aviary: hull(120, 24, "beam2", {
    fighter_groups: ["interceptor", "fast torpedo", "long-range standard"],
    armour: [4, 3],
  }),
  nest: hull(60, 30, "beam1", { fighter_groups: ["standard"] }),
  umbrella: hull(50, 12, "beam1+beam1", { pdaf: 5, adaf: 1 }),
  hedgehog: hull(60, 14, "kgun1+scattergun+scattergun+scattergun+scattergun", { armour: [2] }),
  jelly: hull(90, 14, "plasma-bolt2+pulser+pulser-close", { armour: [6, 4], shroud: 1, firecons: 2 }),
  hulk: hull(400, 150, "beam1"),
};

const damageOf = (hits) => total(hits, ({ damage = 0, piercing = 0 }) => damage + piercing);

/** For the players' reckoning of odds, which goes by the whole damage. */
export const FLEET_BOOK_DICE = {
  shared: (_salvo, target) => ({ screens: target.screens }),
  beam: ({ screens }, _ship, weapon, band, roll) => damageOf(weapon.die(screens, band, roll)),
  pulse: (_shared, band, roll) => damageOf(torpedo(0, band, roll)),
};

export function refresh(ship) {
  const working = ship.mounted.filter((weapon) => weapon.die && !weapon.broken && weapon.shots !== 0);
  ship.weapons = working.filter((weapon) => ship.controls > 0 || weapon.selfAimed);
  ship.firecons = Math.max(ship.controls, Math.sign(ship.weapons.length));
  ship.screens = ship.isShrouded && ship.shrouds > 0 ? 2 : Math.min(2, ship.generators);
  ship.boxes = ship.hullLeft > 0 ? ship.hullLeft + total(ship.layers, Number) : 0;
  return ship;
}

export function newFleetBookShip(name) {
  const design = FLEET_BOOK_SHIPS[name];
  const magazine = design.magazine && { shots: Number.parseInt(design.magazine, 10) };
  const load = { magazine, reach: design.magazine?.endsWith("extended") ? 36 : 24 };
  const mounted = design.weapons.split("+").map((text) => {
    const [name, arcs = USUAL_ARCS[name] ?? FORWARD] = text.split(":");
    return { name, ...WEAPONS[name], arcs: arcs.split("/"), ...(name === "missile-launcher" && load) };
  });
  const state = {
    hullLeft: design.boxes,
    layers: design.armour.toReversed(),
    rowsChecked: 0,
    thrust: design.thrust,
    driveHits: 0,
    ...{
      magazine,
      groups: design.fighter_groups,
      pdaf: design.pdaf ?? 0,
      adaf: design.adaf ?? 0,
      shrouds: design.shroud ?? 0,
    },
  };
  return refresh({ name, design, mounted, controls: design.firecons, generators: design.screens, ...state });
}

/** One ship's salvos at one target: for each weapon in its file's order, the hits of its dice. */
export function throwAttack(salvos, target, range, roll) {
  const firing = salvos[0].ship.mounted.filter((weapon) => salvos.some(({ weapons }) => weapons.includes(weapon)));
  return firing.map((weapon) => {
    const band = weapon.bands.findIndex((edge) => range <= edge);
    return Array.from({ length: weapon.dice[band] }, () => weapon.die(target.screens, band, roll)).flat();
  });
}

/** Marks off an attack box by box. Returns the overkill. */
export function takeAttack(ship, attack) {
  if (ship.hullLeft <= 0) return damageOf(attack.flat());
  const { layers } = ship;
  const markBox = (from) => {
    const layer = layers.findIndex((boxes, at) => boxes > 0 && at >= from);
    if (layer < 0) ship.hullLeft--;
    else layers[layer]--;
  };
  for (const hits of attack) {
    const outermost = layers.findIndex((boxes) => boxes > 0);
    for (let { damage = 0, depth, piercing = 0 } of hits) {
      for (; damage > 0; damage--) markBox(outermost + depth);
      for (const at of layers.keys()) {
        if (layers[at] > 0 && piercing > 0) [layers[at], piercing] = [layers[at] - 1, piercing - 1];
      }
      ship.hullLeft -= piercing;
    }
  }
  refresh(ship);
  return Math.max(0, -ship.hullLeft);
}

/** Four rows, with the spare boxes on top. */
function rowsFilled({ design: { boxes }, hullLeft }) {
  const ends = [1, 2, 3].map((row) => row * Math.floor(boxes / 4) + Math.min(row, boxes % 4));
  return ends.filter((end) => boxes - hullLeft >= end).length;
}

export function checkThresholds(ship, roll) {
  const row = rowsFilled(ship);
  const fresh = row - ship.rowsChecked;
  if (ship.hullLeft <= 0 || fresh === 0) return;
  ship.rowsChecked = row;
  const isLost = () => roll(6) >= Math.max(2, 8 - row - fresh);
  for (const weapon of ship.mounted) weapon.broken ||= isLost();
  for (let each = ship.controls; each > 0; each--) if (isLost()) ship.controls--;
  for (let each = ship.generators; each > 0; each--) if (isLost()) ship.generators--;
  if (isLost()) damageDrive(ship);
  if (ship.magazine && isLost()) ship.magazine.shots = 0;
  for (const system of ["pdaf", "adaf", "shrouds"])
    for (let each = ship[system]; each > 0; each--) if (isLost()) ship[system]--;
  refresh(ship);
}

/** `isThreatened` says that the enemy has missiles, bolts or fighters. */
export function repair(ship, roll, isThreatened) {
  const { mass, boxes, firecons, screens, pdaf = 0, adaf = 0, shroud = 0 } = ship.design;
  const lost = (system, fitted) => Array(fitted - ship[system]).fill(() => ship[system]++);
  const pointDefence = [...lost("pdaf", pdaf), ...lost("adaf", adaf)];
  const step = Math.ceil(boxes / Math.ceil(mass / 20));
  let parties = Math.ceil(boxes / step) - Math.floor((boxes - ship.hullLeft) / step);
  const controls = Array(firecons - ship.controls).fill(() => ship.controls++);
  const weapons = ship.mounted
    .filter((weapon) => weapon.broken && weapon.shots !== 0)
    .filter((weapon) => !weapon.sort || (!weapon.shots && weapon.magazine?.shots !== 0))
    .sort((a, b) => b.points - a.points || b.bands.at(-1) - a.bands.at(-1))
    .map((weapon) => () => delete weapon.broken);
  const first = ship.controls === 0 ? controls.splice(0, 1) : [];
  for (const mend of [
    ...first,
    ...lost("generators", screens),
    ...lost("shrouds", shroud),
    ...(isThreatened ? pointDefence : []),
    ...weapons,
    ...controls,
    ...(ship.driveHits > 0 ? [() => ship.driveHits--] : []),
    ...(isThreatened ? [] : pointDefence),
  ]) {
    if (parties > 0 && roll(6) <= Math.min(3, parties)) mend();
    parties -= 3;
  }
  refresh(ship);
}
