/** Our choices under the Fleet Book. The manual's page on it lists them all. */
export const FLEET_BOOK_RULINGS = {
  salvo: [
    "No Fleet Book was read: its rules are taken from players' transcriptions and programs, and a few from the fan edition Continuum.",
    "One fire control serves any mix of weapons at one target, but for torpedoes, which need their own.",
    "Each torpedo's damage is halved separately. One box of each piercing hit counts as normal damage, and the rest as penetrating.",
    "The most that a salvo could do, which sets the default jackpot, leaves out rerolls.",
  ],
  battle: [
    "Against layers of armour, weapons resolve in the order of the ship's file. Layers are counted from the outermost that had boxes when the weapon fired, and an empty one further in still counts.",
    "A threshold check never loses a system on less than a 2.",
    "Repair parties go in threes to a first fire control, screens, weapons (dearest in the book first), further fire controls and then the drive, which mends one hit a turn. Systems that are not played take no parties.",
    "Scatterguns join a ship's beams, or its torpedoes if those take its only fire control. With no fire control left, they all fire at one target.",
    "In choosing targets, players count a ship's armour boxes with its hull boxes.",
  ],
  vector: [
    "A Fleet Book ship fires into its aft arc only in a turn when it used no thrust.",
    "An advanced drive of thrust 1 may turn every turn. Under vector movement thrust 1 gives no thrusters, so such a ship never rotates.",
    "Under vector movement a Fleet Book ship rotates to any facing for one thruster point, makes one rotation and one push a turn at most, and has no free rotation. Its speed is rounded to whole inches after each move. An advanced drive flies like any other there, since Fleet Book 2's rule was not found.",
  ],
  exploit: [
    "A legal Fleet Book design is armed, fits its mass, is bought 1 to 100 times by the budget, and has up to two screens, six fire controls and one layer of armour. Its spare mass is hull, which must be a tenth of its mass at least.",
    "Each launcher in a design comes with three salvos. Against missiles or fighter groups, a design may have up to 20 PDS and an ADFC.",
    "Under line movement a Fleet Book design has the least thrust and the lightest mountings that fire ahead. With manoeuvre it may have two or four more thrust, and wider arcs.",
  ],
};

export const FLEET_BOOK_CREDITS =
  "Full Thrust and its Fleet Books are by Ground Zero Games. The ftLibShip file format is by Aaron Dalton.";
