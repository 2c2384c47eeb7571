// Ships, their damage and their threshold checks. Drives and PDAF do nothing under line movement, so are left out.

const battery = (name, reach) => ({ name, reach, band: 12, isTorpedo: false });
const [A, B, C] = [battery("A", 36), battery("B", 24), battery("C", 12)];
const PT = { name: "PT", reach: 24, band: 6, isTorpedo: true };

const HULLS = [
  { hull: "escort", upTo: 18, rows: 2, firecons: 1 },
  { hull: "cruiser", upTo: 36, rows: 3, firecons: 2 },
  { hull: "capital", upTo: 100, rows: 4, firecons: 3 },
];

export const PUBLISHED = {
  corvette: { mass: 6, screens: 0, weapons: [C, C] },
  frigate: { mass: 10, screens: 0, weapons: [B, C] },
  destroyer: { mass: 14, screens: 0, weapons: [B, B, C] },
  "light-cruiser": { mass: 22, screens: 1, weapons: [B, B, B] },
  "escort-cruiser": { mass: 26, screens: 1, weapons: [B, B, B] },
  "heavy-cruiser": { mass: 32, screens: 1, weapons: [A, B, B, B] },
  battlecruiser: { mass: 40, screens: 2, weapons: [A, A, A, B] },
  battleship: { mass: 48, screens: 2, weapons: [A, A, A, A, B] },
  superdreadnought: { mass: 80, screens: 3, weapons: [A, A, A, A, A] },
};

/** No published ship has torpedoes. These carry them alone, and beside beams with one, two and three fire controls. */
export const INVENTED = {
  "torpedo-boat": { mass: 12, screens: 0, weapons: [PT] },
  "torpedo-destroyer": { mass: 16, screens: 0, weapons: [B, C, PT] },
  "torpedo-cruiser": { mass: 34, screens: 1, weapons: [B, B, PT, PT] },
  "torpedo-capital": { mass: 50, screens: 3, weapons: [A, A, B, C, PT] },
};

/** An undamaged ship, with its side's crew, beam die, ECM die (0 for none) and coasting. */
export function newShip(name, { crew, beam, ecm, coasting }) {
  const { mass, screens, weapons } = PUBLISHED[name] ?? INVENTED[name];
  const { hull, rows, firecons } = HULLS.find(({ upTo }) => mass <= upTo);
  const boxes = Math.ceil(mass / 2);
  return { hull, boxes, thresholds: thresholdsOf(boxes, rows), screens, weapons, firecons, crew, beam, ecm, coasting };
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
  if (ship.ecm && !survives()) ship.ecm = 0;
}
