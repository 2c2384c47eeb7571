// What ftLibShip 5.0.0 charges for things beyond the Fleet Book's construction table, under the names in its files.
import { GROUP_POINTS } from "../../rules/fleet-book/ship-data.js";
import { byArcs } from "../../rules/fleet-book/weapons.js";

/** A thing of one size. Without a name it is idle: it could change no battle that is played. */
export type Fixed = readonly [mass: number, points: number, unplayed?: string];

export const FIXED: Readonly<Record<string, Fixed>> = {
  amt: [2, 10, "antimatter missile"],
  boardingTorpedoLauncher: [2, 6, "boarding torpedo launcher"],
  damageControl: [0, 5, "extra damage control party"],
  grapeshot: [1, 4, "grapeshot launcher"],
  gunboatRack: [18, 0],
  marines: [0, 5, "extra marine party"],
  mineSweeper: [5, 15],
  ortillery: [3, 9],
  rocketPod: [1, 3, "rocket pod"],

  spinalNova: [20, 60, "nova cannon"],
  spinalWave: [12, 36, "wave gun"],
  suicide: [1, 5, "antimatter suicide charge"],
};

/** Things with a few sorts: the key that chooses, and the sorts. The first is the default. */
export const SORTED: Readonly<Record<string, readonly [key: string, sorts: Readonly<Record<string, Fixed>>]>> = {
  decoy: ["type", { cruiser: [2, 8, "cruiser decoy"], capital: [4, 16, "capital decoy"] }],
  ecm: ["area", { false: [1, 3, "ECM device"], true: [2, 6, "area ECM device"] }],
  sensors: ["advanced", { false: [2, 8, "advanced sensor"], true: [4, 16, "superior sensor"] }],

  spinalBeam: ["range", spinal("spinal beam", 4)],
  spinalPlasma: ["range", spinal("spinal plasma gun", 4)],
  spinalSingularity: ["range", spinal("spinal singularity projector", 5)],
};

function spinal(name: string, pointsPerMass: number): Record<string, Fixed> {
  const masses = Object.entries({ short: 8, medium: 16, long: 32 });
  return Object.fromEntries(
    masses.map(([range, mass]) => [range, [mass, mass * pointsPerMass, `${range}-range ${name}`]]),
  );
}

/** `percent` is of the ship's mass, and `points` are for each unit of mass. */
export const FIELDS = {
  holofield: { name: "holofield", percent: 10, points: 5 },
  reflex: { name: "reflex field", percent: 10, points: 6 },

  stealthField: { name: "stealth field", percent: 5, points: 6 },
};

/** Each weighs 1, and costs this share of the ship's mass. */
export const CLOAKS = {
  cloakDevice: { name: "cloaking device", share: 0.5 },
  cloakField: { name: "cloaking field", share: 1 },
};

/** Each level's mass is a `share` of the ship's, and `points` are for each unit of mass. */
export const SCREENS = {
  advanced: { share: 0.075, points: 4 },
  area: { share: 0.2, points: 3.5 },
  "advanced area": { share: 0.3, points: 3.5 },
};

/** `mass` is for each unit of capacity, and `points` for each unit of mass. */
export const BAYS = {
  cargo: { mass: 1, points: 0 },
  passenger: { mass: 1 / 4, points: 0 },
  troop: { mass: 1 / 3, points: 0 },
  boat: { mass: 1.5, points: 0 },
  tender: { mass: 1.5, points: 3 },
};

/** A magazine's figures are for each salvo. */
export const TWO_STAGE = {
  missile: [4, 12, "two-stage heavy missile"],
  salvo: [6, 18, "two-stage salvo missile rack"],
  magazine: [4, 12, "two-stage missile magazine"],
} satisfies Record<string, Fixed>;

export const FITTINGS = {
  /** Of a magazine or a mine layer. */
  usualCapacity: 2,
  boardingTorpedo: { mass: 1, points: 3 },
  mineLayer: { mass: 2, points: 6 },
  mine: { mass: 1, points: 2 },
  /** On top of the plain one's points. */
  advancedFirecon: 1,
  advancedAdfc: 2,
  /** An FTL tug moves so much mass for each unit of its own. */
  tugRatio: 5,
  /** A rack, or any hangar on a ship with a launch tube. */
  smallHangarMass: 6,
  /** For each unit of mass, where the hangar has `critRules`. */
  fragileHangarPoints: 2,
  launchTube: { mass: 3, points: 9, cpv: 3, catapult: 1 },
  /** The mass that one unit of turret holds, for one arc up to six. */
  turretLoads: [7, 6, 5, 4, 3, 2],
  turretPoints: 3,
  /** On top of a plain box's points. */
  regenerativeBox: 2,
  /** For each box of hull and armour, at each level. */
  stealthBox: 2,
  streamliningPercent: { none: 0, partial: 5, full: 10 },
  flawed: { leastMass: 60, share: 0.8 },
};

/** A gun that is not played. `masses` has a list for each class, from one arc to six. */
export interface UnplayedGun {
  readonly name: string;
  readonly masses: readonly (readonly number[])[];
  readonly points: number;
  /** Where a file gives none. Six by default. */
  readonly arcs?: number;
}

const upToThree = (massOf: (arcs: number) => number): number[] => byArcs((arcs) => massOf(Math.min(arcs, 3)));

const LIGHT = [byArcs(() => 1), [2, 2, 2, 2, 2, 3], byArcs((arcs) => 3 + arcs), byArcs((arcs) => 6 + 2 * arcs)];
const HEAVY = [[1, 1, 1, 1, 1, 2], [4, 4, 4, 4, 4, 6], byArcs((arcs) => 6 + 2 * arcs), byArcs((arcs) => 12 + 4 * arcs)];
const WITH_BROADSIDE = [[2, 2.5, 3, 3, 3, 4]];

export const GUNS = {
  emp: { name: "EMP projector", masses: LIGHT, points: 3 },
  fusion: { name: "fusion array", masses: [upToThree((arcs) => 2 + arcs)], points: 3, arcs: 1 },
  gatling: { name: "gatling battery", masses: WITH_BROADSIDE, points: 4 },
  graser: { name: "graser", masses: [[1, 1, 1, 2, 2, 2], ...HEAVY.slice(1)], points: 3 },
  gravitic: { name: "gravitic gun", masses: LIGHT.slice(0, 3), points: 3 },
  meson: { name: "meson projector", masses: [[2, 2, 3, 3, 3, 4]], points: 4 },
  needle: {
    name: "needle beam",
    masses: [[2, 2, 3, 3, 3, 3], ...[2, 4, 8].map((step) => upToThree((arcs) => step * (1 + arcs)))],
    points: 3,
  },
  particle: { name: "twin particle array", masses: WITH_BROADSIDE, points: 4 },

  phaser: { name: "phaser", masses: HEAVY, points: 3 },
  plasmaCannon: { name: "plasma cannon", masses: HEAVY, points: 3 },

  transporter: { name: "transporter beam", masses: LIGHT, points: 3 },
} satisfies Record<string, UnplayedGun>;

export const GUN_OPTIONS = {
  heavyGraser: [[2, 3, 3, 4, 4, 4], byArcs((arcs) => 6 + 3 * arcs), byArcs((arcs) => 18 + 6 * arcs)],
  intenseGraserPoints: 4,
  /** A phaser costs `more` in all, or on a ship with an advanced fire control `advancedPoints` for each unit of mass. */
  phaser: { more: 2, advancedPoints: 6 },
  ads: { masses: [2, 2, 2, 3, 3, 3], points: 3, arcs: 3 },
  /** A short-range gun takes half the mass, rounded up, and a long-range one double. This is the exception. */
  shortKgun1: 1.5,
  /** Past the book's classes, for each class. */
  kgunStep: 3,
};

type Craft = readonly [npv: number, cpv: number, words: string];

export const FIGHTERS: Readonly<Record<string, Craft>> = {
  standard: [...GROUP_POINTS.standard, ""],
  interceptor: [...GROUP_POINTS.interceptor, "interceptor"],
  attack: [...GROUP_POINTS.attack, "attack"],
  torpedo: [...GROUP_POINTS.torpedo, "torpedo"],
  graser: [42, 72, "graser"],
  plasma: [42, 72, "plasma"],
  MKP: [36, 66, "MKP"],
  missile: [24, 54, "missile"],
  // The builder's CPV for these is its own 60 and a torpedo group's 66 together.
  multiRole: [30, 126, "multi-role"],
  light: [18, 48, "light"],
  lightInterceptor: [18, 48, "light interceptor"],
  lightAttack: [24, 54, "light attack"],
  assault: [6, 36, "assault"],
};

export const FIGHTER_MODS: Readonly<Record<string, Craft>> = {
  heavy: [...GROUP_POINTS.heavy, "heavy"],
  fast: [...GROUP_POINTS.fast, "fast"],
  longRange: [...GROUP_POINTS["long-range"], "long-range"],
  ftl: [6, 6, "FTL"],
  robot: [-6, -6, "robot"],
};

/** The builder drops these from light fighters. */
export const NOT_ON_LIGHT_FIGHTERS = ["heavy", "longRange", "ftl"];

const costing = (points: number, ...types: string[]): Record<string, number> =>
  Object.fromEntries(types.map((type) => [type, points]));

/** Gunboats add nothing to the CPV. */
export const GUNBOATS = {
  ...costing(9, "beam", "plasma", "graser", "needle", "pointDefense"),
  ...costing(12, "pulseTorpedo", "submunition", "kGun", "missile", "rocket", "ads"),
  ...costing(15, "gatling", "mkp", "scatterpack", "plasmaBomber"),
};

export const SQUADRON = { mods: { ftl: 6 }, protection: { none: 0, heavy: 12, screened: 12 }, ecmLevel: 3 };
