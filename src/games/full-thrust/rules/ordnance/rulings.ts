/** Our choices for missiles, fighter groups and the ways in which a battle can end. The manual's pages list them all. */
export const ORDNANCE_RULINGS = {
  salvo: [
    "In a salvo, a missile, bolt or group that is within its reach has found its target. It throws its edition's own dice, even under FMA or a formula.",
    "The target's PDS are dealt evenly over those attackers, and any that are left over go to missiles first.",
  ],
  any: [
    "The details of missiles, dogfights, endurance and plasma bolts, and the order of a turn's steps, rest on the fan edition Continuum alone.",
    "Missiles, bolts, fighter groups and point defence throw their edition's own dice, even under FMA or a formula.",
    "Players send missiles, bolts and groups at the ship where most will get past its point defence and least be wasted. They mass on one ship until it is likely to be sunk.",
    "Point defence is dealt evenly over the attackers, a ship's own first. An ADFC covers the strongest friend within 6\" that is attacked.",
  ],
  missiles: [
    "Each missile launch takes a working fire control. A launcher with no magazine is silent. A ship launches whenever a marker could catch an enemy, and saves nothing for later.",
    'A missile finds the nearest enemy within 6", or 3" under vector movement, by lot among equals. In line a missile or a bolt finds its target one time in two.',
    "The weighing pilots put a marker where it covers most of the target's likely moves, and try to keep clear of where they are expected. The simple pilots aim at where the target would drift, and do not dodge.",
    "In ranking ships and choosing ranges, players count a missile or a bolt at half its mean damage.",
  ],
  groups: [
    "Groups start in flight beside their carrier, and outlive it. They are not ships: a side with only groups left has lost. Launching, rearming, screening, morale, fighters against missiles and ships' guns against fighters are not played.",
    "A group pairs off with a free enemy group in reach before it attacks any ship. One that is closed with stays to fight, and attacks no ship that turn. A group fires at one enemy, and its facing is ignored.",
    'A group makes a second move only to attack a ship, and leaves the battle once it is spent. In line it attacks once the range is within its move and 6".',
    "A torpedo fighter's hit ignores screens, and meets armour as a pulse torpedo's does.",
  ],
  fleetBook: [
    "Class 1 guns and close pulsers defend only when they have no ship in range, and so do other pulsers against a bolt. One scattergun at most goes to each attacker, and scatterguns fire at no ship while the enemy has missiles, bolts or fighters.",
    "PDS and ADFC are repaired before weapons while the enemy has missiles, bolts or fighters, and otherwise last of all. A shroud is repaired with the screens.",
  ],
  phalons: [
    "A pulser whose file gives no range is set to medium.",
    "A plasma bolt needs a working fire control, and bursts before missiles and fighters strike. Players never place one where it would catch their own side. In line it catches its target alone.",
    "A ship raises its shroud when it expects to have nothing to fire at, fighters and missiles included. It counts as screens 2 against fighters too.",
  ],
};

export const ENDING_RULINGS = {
  breaking: [
    "A fleet tests its morale at the end of each turn. Ships that struck count towards its breaking point, and those that left the table do not. A side that has a unit without mass counts boxes instead.",
    "The survivors of a broken fleet are not counted as lost. If both sides break at once, both have lost.",
  ],
  striking: [
    "The bonus for filling several rows at once applies to striking the colours too. A surrender is always accepted, and the ship counts as lost.",
  ],
  points: [
    "In a victory on points, a ship that is still in the fight gives points away only if it has lost hull boxes in this battle. It is not crippled for lack of something that it never had. Equal scores are a stalemate.",
    "Pilots fight as they would to the finish. They do not play for the score, though `best` picks the style that wins most.",
  ],
  convoy: [
    'A convoy starts 3" behind its escort, and makes for the far edge at full thrust. Where there are no edges, that is 6" past the enemy\'s start. In line it starts at speed 6, and stays at the common range until it is through.',
    "Its side wins once over half of it is through, and loses once that cannot happen or the turns run out. If the enemy loses first, the rest of the convoy counts as through.",
    "The enemy makes for the convoy, and fires at it before any escort. A convoy's ships count in its side's points, mass and losses.",
  ],
};
