import { total } from "../../../../core/lists.js";
import { counted } from "../../../../core/words.js";
import { editionOf } from "../../rules/editions/editions.js";
import { sayGroups } from "../../rules/ships/fighter-group.js";
import type { Ship } from "../../rules/ships/ship.js";
import { showMounts } from "../../rules/ships/weapons.js";

export const armourOf = (ship: Ship): number => total(editionOf(ship).armourOf(ship));

export const showArmament = ({ mounts, fighterGroups, fleetBook }: Ship): string[] => [
  ...(mounts.length > 0 ? [showMounts(mounts)] : []),
  ...(fleetBook?.magazines ?? []).map(({ salvos }) => `${salvos} salvos`),
  ...sayGroups(fighterGroups),
];

export const describeDesign = (ship: Ship, extraFirecons: number): string =>
  [
    `mass ${ship.mass}`,
    ...showArmament(ship),
    ...(editionOf(ship).hasArmour ? [`hull ${ship.boxes}`] : []),
    ...(armourOf(ship) ? [`armour ${armourOf(ship)}`] : []),
    ...(ship.screens ? [`screens ${ship.screens}`] : []),
    ...(extraFirecons ? [counted(ship.firecons, "fire control")] : []),
    ...(ship.pdaf ? [`${ship.pdaf} ${editionOf(ship).systemNames.pdaf}`] : []),
    ...(ship.adaf ? [`${ship.adaf} ${editionOf(ship).systemNames.adaf}`] : []),
  ].join(", ");
