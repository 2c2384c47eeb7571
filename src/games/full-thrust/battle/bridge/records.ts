import { cached } from "../../../../core/lists.js";
import type { Gun } from "../../rules/ships/weapons.js";
import type { DamageTable, Strike } from "../odds/damage-table.js";
import { type Broadside, Guns } from "../odds/guns.js";
import type { Shot } from "../odds/shots.js";
import type { Fittings } from "../odds/systems.js";
import { EXPOSURES, HANDFUL } from "../terms.js";
import type { Address, Memory } from "./memory.js";

const BROADSIDE_WORDS = 3;

export type State = Guns | Fittings;

/** Copies what has been worked out about ships into the kernel, once each, as `kernel/shots.ts` and `kernel/states.ts` read it. */
export class Records {
  private readonly addresses = new Map<object, Address>();
  private readonly originals = new Map<Address, object>();
  private readonly weapons = new Map<Gun, number>();

  constructor(readonly memory: Memory) {}

  /** What a record was copied from. */
  original<T extends object>(address: Address): T {
    return this.originals.get(address) as T;
  }

  once(original: object, write: () => Address): Address {
    return cached(this.addresses, original, () => {
      const address = write();
      this.originals.set(address, original);
      return address;
    });
  }

  /** From 1. */
  numberOf(weapon: Gun): number {
    return cached(this.weapons, weapon, () => this.weapons.size + 1);
  }

  table(table: DamageTable): Address {
    const { memory } = this;
    return this.once(table, () => {
      const wounds: number[] = [];
      for (const { penetrating, pilotLost, checks } of table.wounds)
        wounds.push(penetrating, Number(pilotLost), checks.length, checks.length && memory.words(checks));
      const { lastColumn, columns, odds } = table;
      return memory.record(
        { canHurt: odds.mean > 0, lastColumn, wounds: memory.words(wounds) },
        { mean: odds.mean },
        columns,
      );
    });
  }

  strikes(strikes: readonly Strike[]): Address {
    return this.memory.chain(strikes.map(({ table, dice, pierces }) => ({ table: this.table(table), dice, pierces })));
  }

  shot(shot: Shot | null): Address {
    const { memory } = this;
    if (shot === null) return 0;
    return this.once(shot, () =>
      memory.record(
        {
          struck: memory.blank(shot.defences),
          limited: memory.words([...shot.limitedWeapons().map((weapon) => this.numberOf(weapon)), 0]),
        },
        {},
        shot.defences,
      ),
    );
  }

  broadside(broadside: Broadside): Address {
    return this.once(broadside, () =>
      this.memory.record({ address: 0, bears: broadside.bears, whole: this.shot(broadside.whole) }),
    );
  }

  state(state: State): Address {
    const { memory } = this;
    const { working, rolling } = state;
    return this.once(state, () =>
      memory.record(
        {
          working: memory.words(working),
          dice: rolling.length,
          rolling: memory.words(rolling),
          lesser: memory.blank(working.length),
          greater: memory.blank(working.length),
          afterLosses: memory.blank(1 << Math.min(HANDFUL, rolling.length)),
          ...(state instanceof Guns
            ? {
                firecons: state.firecons,
                armed: state.armed,
                oneSalvo: state.oneSalvo,
                outlooks: memory.blank(state.design.armoury.defences / EXPOSURES),
                firepowers: 0,
              }
            : { defence: state.defence }),
        },
        {},
        state instanceof Guns ? BROADSIDE_WORDS * state.design.reaches : 0,
      ),
    );
  }
}
