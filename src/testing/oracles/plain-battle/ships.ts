// Ships, their damage and their threshold checks.

export const [A, B, C] = [
  { name: "A", bands: [12, 24, 36], dice: [3, 2, 1] },
  { name: "B", bands: [12, 24], dice: [2, 1] },
  { name: "C", bands: [12], dice: [1] },
];
const PT = { name: "PT", bands: [6, 12, 18, 24], dice: [1, 1, 1, 1], torpedo: true, screens: false };

/** A designer's own weapons, under a scenario's keys. */
export const OWN_WEAPONS = {
  torch: { bands: [6, 12, 24], dice: [2, 1, 1], minor: [2, 1, 0], major: [5, 3, 1] },
  spark: {
    bands: [18],
    dice: [2],
    faces: [
      [0, 0, 1, 1, 2, 3],
      [0, 0, 1, 1, 2, 3],
      [1, 0, 0, 0, 0, 2],
      [1, 0, 0, 0, 0, 2],
    ],
    minor: [1],
  },
  pack: { bands: [6, 12, 20], dice: [6, 5, 4], screens: false, shots: 1 },
  rack: {
    bands: [12, 30],
    dice: [3, 3],
    major: [4, 2],
    faces: [
      [0, 0, 0, 2, 2, 4],
      [0, 0, 0, 0, 2, 4],
      [0, 0, 0, 0, 2, 4],
      [0, 0, 0, 0, 2, 4],
    ],
    shots: 2,
  },
  dart: { bands: [16], dice: [2], minor: [1], major: [4], torpedo: true, screens: false, shots: 2 },
};
const [TORCH, SPARK, PACK, RACK, DART] = Object.entries(OWN_WEAPONS).map(([name, weapon]) => ({ name, ...weapon }));

const HULLS = [
  { hull: "escort", upTo: 18, rows: 2, firecons: 1 },
  { hull: "cruiser", upTo: 36, rows: 3, firecons: 2 },
  { hull: "capital", upTo: 100, rows: 4, firecons: 3 },
];

/** Weapons from text such as `2A:FP+B`. */
export function mounted(text, usualArcs = "FPS") {
  return [...text.matchAll(/(\d*)(\w+)(?::(\w+))?/g)].flatMap(([, count, name, arcs]) => {
    const weapon = [A, B, C, PT, TORCH, SPARK, PACK, RACK, DART].find((it) => it.name === name);
    return Array(Number(count || 1)).fill({ ...weapon, arcs: [...(arcs ?? (weapon.torpedo ? "F" : usualArcs))] });
  });
}

const PUBLISHED = {
  corvette: { mass: 6, thrust: 8, pdaf: 1, weapons: "2C" },
  frigate: { mass: 10, thrust: 6, pdaf: 2, weapons: "B+C" },
  destroyer: { mass: 14, thrust: 6, pdaf: 2, weapons: "2B+C" },
  "light-cruiser": { mass: 22, thrust: 6, screens: 1, pdaf: 2, weapons: "3B" },
  "escort-cruiser": { mass: 26, thrust: 4, screens: 1, pdaf: 1, adaf: 1, weapons: "3B" },
  "heavy-cruiser": { mass: 32, thrust: 4, screens: 1, pdaf: 1, adaf: 1, weapons: "A+3B" },
  battlecruiser: { mass: 40, thrust: 4, screens: 2, pdaf: 3, weapons: "A+A:FP+A:FS+B" },
  battleship: { mass: 48, thrust: 4, screens: 2, pdaf: 4, weapons: "2A:FP+2A:FS+B" },
  superdreadnought: { mass: 80, thrust: 2, screens: 3, pdaf: 4, fighter_groups: 2, weapons: "A+2A:FP+2A:FS" },
  "vt-corvette": { mass: 6, boxes: 7, thrust: 8, pdaf: 1, weapons: "2C" },
  "vt-frigate": { mass: 10, boxes: 10, thrust: 6, pdaf: 2, weapons: "B+C" },
};

/** Torpedoes and own weapons, which no published ship has: alone, and beside beams with one to three fire controls. */
export const INVENTED = {
  "torpedo-boat": { mass: 12, thrust: 4, screens: 0, weapons: "PT" },
  "torpedo-destroyer": { mass: 16, thrust: 4, screens: 0, weapons: "B+C+PT" },
  "torpedo-cruiser": { mass: 34, thrust: 4, screens: 1, weapons: "B+B+PT+PT" },
  "torpedo-capital": { mass: 50, thrust: 4, screens: 3, weapons: "A+A+B+C+PT" },
  // The skirmisher's one fire control makes it choose between its beams and its darts, so some shots wait.
  skirmisher: { mass: 16, thrust: 4, screens: 0, weapons: "pack+C+dart+dart" },
  striker: { mass: 12, thrust: 4, screens: 0, weapons: "pack+pack+spark" },
  "rack-cruiser": { mass: 34, thrust: 4, screens: 1, weapons: "rack+rack+torch+dart" },
  "torch-capital": { mass: 50, thrust: 4, screens: 3, weapons: "torch+torch+spark+pack+B" },
  // Its two sides differ, so that port cannot be taken for starboard.
  broadsider: { mass: 36, thrust: 5, screens: 0, weapons: "2A:P+B:PS+C:F" },
  crab: { mass: 18, thrust: 3, screens: 0, weapons: "A:S+B:FP" },
  flattop: { mass: 60, thrust: 2, screens: 0, pdaf: 2, fighter_groups: 3, weapons: "B" },
  picketeer: { mass: 30, thrust: 4, screens: 0, adaf: 4, weapons: "B" },
};

/** Ships with a crew or a race of their own, under a scenario's keys. */
export const VARIANTS = {
  "green-destroyer": { extends: "destroyer", crew: "green", cost: 70 },
  "veteran-destroyer": { extends: "destroyer", crew: "veteran", cost: 115 },
  "vorlon-frigate": { extends: "frigate", race: "vorlon", cost: 160 },
  "minbari-cruiser": { extends: "light-cruiser", race: "minbari", cost: 300 },
  "earth-battleship": { extends: "battleship", race: "earth", crew: "green", cost: 310 },
  "narn-cruiser": { extends: "torpedo-cruiser", race: "narn", cost: 240 },
  "centauri-cruiser": { extends: "heavy-cruiser", race: "centauri", cost: 255 },
  "hired-corvette": { extends: "corvette", cost: 40 },
};

/** An undamaged ship, with its crew, beam die, ECM die (0 for none) and coasting. */
export function newShip(name, fit) {
  const {
    mass,
    thrust,
    weapons,
    screens = 0,
    pdaf = 0,
    adaf = 0,
    fighter_groups: groups = 0,
    boxes = Math.ceil(mass / 2),
  } = PUBLISHED[name] ?? INVENTED[name];
  const { hull, rows, firecons } = HULLS.find(({ upTo }) => mass <= upTo);
  const systems = {
    screens,
    weapons: mounted(weapons),
    firecons,
    pdaf,
    adaf,
    thrust,
    driveHits: 0,
    groups: Array(groups).fill("standard"),
  };
  return { name, hull, boxes, thresholds: thresholdsOf(boxes, rows), ...systems, ...fit };
}

export const isAfloat = (ship) => ship.boxes > 0 && !ship.isOut;

export const afloat = (side) => side.ships.filter(isAfloat);

export function damageDrive(ship) {
  ship.driveHits = Math.min(2, ship.driveHits + 1);
}

/** A copy for one battle, in which each weapon counts its own shots. */
export const refitted = (ship) => ({ ...ship, weapons: ship.weapons.map((it) => (it.shots ? { ...it } : it)) });

/** Marks off a shot for each weapon in a salvo, and takes away those that have none left. */
export function spendShots({ ship, weapons }) {
  for (const weapon of weapons) if (weapon.shots) weapon.shots--;
  ship.weapons = ship.weapons.filter((weapon) => weapon.shots !== 0);
}

/** The boxes left as each row but the last is filled. Spare boxes go in the last rows. */
function thresholdsOf(boxes, rows) {
  const thresholds = [];
  for (let left = boxes, rowsLeft = rows; rowsLeft > 1; rowsLeft--) {
    left -= Math.floor(left / rowsLeft);
    thresholds.push(left);
  }
  return thresholds;
}

const LOST_ON = [6, 5, 4];

/** Fills boxes and makes the checks that fall due. Returns the overkill. */
export function takeDamage(ship, damage, roll) {
  if (ship.isOut) return damage;
  const before = ship.boxes;
  ship.boxes = Math.max(0, before - damage);
  ship.thresholds.forEach((threshold, row) => {
    if (before > threshold && ship.boxes <= threshold) checkSystems(ship, () => roll(6) < LOST_ON[row]);
  });
  return damage - (before - ship.boxes);
}

function checkSystems(ship, survives) {
  ship.weapons = ship.weapons.filter(survives);
  for (let each = ship.firecons; each > 0; each--) if (!survives()) ship.firecons--;
  for (let each = ship.screens; each > 0; each--) if (!survives()) ship.screens--;
  for (let each = ship.pdaf; each > 0; each--) if (!survives()) ship.pdaf--;
  for (let each = ship.adaf; each > 0; each--) if (!survives()) ship.adaf--;
  if (!survives()) damageDrive(ship);
  if (ship.ecm && !survives()) ship.ecm = 0;
}
