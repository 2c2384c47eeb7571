import { repeated } from "../../../../core/lists.js";
import type { Battery } from "../../rules/fire/rule.js";
import { deal, mostDiceFirst } from "../../rules/fire/salvo.js";
import { keep } from "./cache-size.js";
import type { BatteryGroup, Shot, ShotCache } from "./shots.js";

/** A ship's `Guns`, as far as a broadside must know them. */
interface WorkingGuns {
  readonly working: readonly number[];
  readonly firecons: number;
  readonly shipClass: { readonly shotCache: ShotCache; readonly modifier: number };
}

/** The working weapons that bear on a target at one range and in one arc. */
export class Broadside {
  readonly beams: BatteryGroup | null;
  readonly torpedoes: BatteryGroup | null;
  /** All the beams under all the fire controls. */
  readonly whole: Shot | null;
  readonly bears: boolean;
  /** Those of the beams that need no fire control. */
  private readonly selfAimed: readonly Battery[];
  private readonly deals: (readonly Shot[] | null)[];

  constructor(
    private readonly guns: WorkingGuns,
    /** The battery that each group fires, if it bears. */
    readonly byGroup: readonly (Battery | undefined)[],
  ) {
    const all = byGroup.flatMap((battery, group) => (battery ? repeated(guns.working[group], battery) : []));
    const group = (torpedo: boolean): BatteryGroup | null => {
      const batteries = mostDiceFirst(all.filter((battery) => battery.torpedo === torpedo));
      return batteries.length ? guns.shipClass.shotCache.groupOf(batteries) : null;
    };
    this.beams = group(false);
    this.torpedoes = group(true);
    this.whole = this.beams?.shot(guns.firecons, guns.shipClass.modifier) ?? null;
    this.bears = all.length > 0;
    this.selfAimed = all.filter((battery) => battery.selfAimed);
    this.deals = repeated(2 * Math.min(all.length, guns.firecons) + 2, null);
  }

  /** The beams as so many salvos, with all the fire controls or all but the torpedoes' one. */
  dealt(salvos: number, firecons: number): readonly Shot[] {
    const key = salvos * 2 + this.guns.firecons - firecons;
    return this.deals[key] ?? this.deal(key, salvos, firecons);
  }

  /** What fires when the torpedoes have all the fire controls. */
  torpedoesAlone(): Shot | undefined {
    return this.selfAimed.reduce((group, it) => group?.with(it) ?? null, this.torpedoes)?.shot(this.guns.firecons, 0);
  }

  /** The salvo by which a target is judged: the beams, or else the torpedoes. */
  main(): Shot {
    return this.whole ?? (this.torpedoes as BatteryGroup).shot(this.guns.firecons, 0);
  }

  /** The mean damage of everything that can fire at once, at one target. */
  mean(defence: number): number {
    const { firecons } = this.guns;
    const both = Number(this.beams !== null && this.torpedoes !== null && firecons > 1);
    const beams = this.beams ? this.dealt(1, firecons - both)[0].at(defence).odds.mean : 0;
    const torpedoes = (both ? this.torpedoes?.shot(1, 0) : this.torpedoesAlone())?.at(defence).odds.mean ?? 0;
    return both ? beams + torpedoes : Math.max(beams, torpedoes);
  }

  private deal(key: number, salvos: number, firecons: number): readonly Shot[] {
    const { shotCache, modifier } = this.guns.shipClass;
    const shots = deal(this.beams?.batteries ?? [], salvos, firecons).map((salvo, index) =>
      shotCache.groupOf(salvo.batteries).shot(salvo.firecons, index === 0 ? modifier : 0),
    );
    keep(100 + 8 * salvos);
    this.deals[key] = shots;
    return shots;
  }
}
