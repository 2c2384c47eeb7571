import { FLEET_BOOK } from "../fleet-book/edition.js";
import type { FullThrustRules } from "../ruleset.js";
import { SECOND_EDITION } from "../second-edition/edition.js";
import type { Edition } from "../ships/edition.js";

export const editionOf = ({ fleetBook }: FullThrustRules): Edition => (fleetBook ? FLEET_BOOK : SECOND_EDITION);
