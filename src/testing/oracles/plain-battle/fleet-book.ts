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
function beamDie(screens, roll) {
  let face = roll(6);
  const hits = [{ damage: BEAM_HITS[screens][face - 1], depth: 0 }];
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

function kgun3(_screens, band, roll) {
  if (roll(6) < band + 2) return [];
  return [{ piercing: roll(6) <= 3 ? 6 : 3 }];
}

/** `die` throws one of a weapon's dice, and returns its hits. */
const WEAPONS = {
  beam1: { bands: [12], dice: [1], points: 3, die: beam },
  beam2: { bands: [12, 24], dice: [2, 1], points: 6, die: beam },
  beam3: { bands: [12, 24, 36], dice: [3, 2, 1], points: 18, die: beam },
  PT: { ...AIMED, major: [6], points: 12, torpedo: true, die: torpedo },
  kgun3: { ...AIMED, major: [3], points: 20, die: kgun3 },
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
    die: (_screens, _band, roll) => [{ damage: BEAM_HITS[0][roll(6) - 1], depth: 0 }],
  },
};

const FORWARD = "FP/F/FS";
const ALL_ROUND = "F/FS/AS/A/AP/FP";
const USUAL_ARCS = { beam1: ALL_ROUND, scattergun: ALL_ROUND, beam2: FORWARD, beam3: FORWARD };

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
};

const damageOf = (hits) => total(hits, ({ damage = 0, piercing = 0 }) => damage + piercing);

/** For the players' reckoning of odds, which goes by the whole damage. */
export const FLEET_BOOK_DICE = {
  shared: (_salvo, target) => ({ screens: target.screens }),
  beam: ({ screens }, _ship, weapon, band, roll) => damageOf(weapon.die(screens, band, roll)),
  pulse: (_shared, band, roll) => damageOf(torpedo(0, band, roll)),
};

function refresh(ship) {
  const working = ship.mounted.filter((weapon) => !weapon.broken && weapon.shots !== 0);
  ship.weapons = working.filter((weapon) => ship.controls > 0 || weapon.selfAimed);
  ship.firecons = Math.max(ship.controls, Math.sign(ship.weapons.length));
  ship.screens = Math.min(2, ship.generators);
  ship.boxes = ship.hullLeft > 0 ? ship.hullLeft + total(ship.layers, Number) : 0;
  return ship;
}

export function newFleetBookShip(name) {
  const design = FLEET_BOOK_SHIPS[name];
  const mounted = design.weapons.split("+").map((text) => {
    const [name, arcs = USUAL_ARCS[name] ?? "F"] = text.split(":");
    return { name, ...WEAPONS[name], arcs: arcs.split("/") };
  });
  const state = {
    hullLeft: design.boxes,
    layers: design.armour.toReversed(),
    rowsChecked: 0,
    thrust: design.thrust,
    driveHits: 0,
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
  refresh(ship);
}

export function repair(ship, roll) {
  const { mass, boxes, firecons, screens } = ship.design;
  const step = Math.ceil(boxes / Math.ceil(mass / 20));
  let parties = Math.ceil(boxes / step) - Math.floor((boxes - ship.hullLeft) / step);
  const controls = Array(firecons - ship.controls).fill(() => ship.controls++);
  const weapons = ship.mounted
    .filter((weapon) => weapon.broken && weapon.shots !== 0)
    .sort((a, b) => b.points - a.points || b.bands.at(-1) - a.bands.at(-1))
    .map((weapon) => () => delete weapon.broken);
  const first = ship.controls === 0 ? controls.splice(0, 1) : [];
  for (const mend of [
    ...first,
    ...Array(screens - ship.generators).fill(() => ship.generators++),
    ...weapons,
    ...controls,
    ...(ship.driveHits > 0 ? [() => ship.driveHits--] : []),
  ]) {
    if (parties > 0 && roll(6) <= Math.min(3, parties)) mend();
    parties -= 3;
  }
  refresh(ship);
}
