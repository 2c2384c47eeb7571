import type { Shot } from "./armoury.js";
import type { DamageOdds } from "./damage-odds.js";
import type { Dealer } from "./dealer.js";
import type { Unit } from "./fleet.js";
import type { Guns } from "./guns.js";
import type { Targets } from "./targets.js";

/** A plan must be better by this much to replace one with fewer salvos, or with more at earlier targets. */
export const TIE = 1e-9;

/** Targets at different ranges or in different arcs need a new deal for every plan, so the search is capped. */
const MOST_MIXED_SALVOS = 8;

/** Searches for the salvos with the greatest sum, over targets, of E[min(damage, boxes left after declared fire)]. */
export class BestPlan {
  /** For each salvo of the best plan, the place of its target. */
  readonly aims: number[] = [];
  /** The worth of the best plan, in an array since V8 allocates to return a fraction. */
  readonly worth = new Float64Array(1);
  /** An ability moves one of all the dice at a target, so those must not be split into two salvos. */
  private wholeFirst = false;
  /** For each target, the torpedoes that are already aimed at it. */
  private readonly torpedoes: (DamageOdds | null)[] = [];
  /** By `target * stride + salvo`: the best worth of the salvos from this one on, and where this target's share ends. */
  private readonly worths: Float64Array;
  private readonly ends: Int32Array;

  constructor(
    private readonly targets: Targets,
    private readonly stride: number,
  ) {
    this.worths = new Float64Array(stride * stride);
    this.ends = new Int32Array(stride * stride);
  }

  /** Call before either search. */
  survey(shooter: Unit, torpedoes: Shot | null, torpedoTarget: Unit): void {
    this.wholeFirst = shooter.design.nudge !== 0;
    for (let place = 0; place < this.targets.count; place++) {
      const target = this.targets.units[place];
      const defence = this.targets.defences[place];
      this.torpedoes[place] = torpedoes !== null && target === torpedoTarget ? torpedoes.at(defence).odds : null;
    }
  }

  /** When the same weapons bear on every target, each number of salvos has one deal. Returns the best number. */
  searchAlike(mostSalvos: number, firecons: number): number {
    let best = -1;
    let chosen = 0;
    for (let salvos = 1; salvos <= mostSalvos; salvos++) {
      this.share(this.targets.broadsides[0].dealt(salvos, firecons));
      if (this.worths[0] <= best + TIE) continue;
      best = this.worths[0];
      chosen = salvos;
      for (let place = 0, salvo = 0; salvo < salvos; place++) {
        for (const end = this.ends[place * this.stride + salvo]; salvo < end; salvo++) this.aims[salvo] = place;
      }
    }
    this.worth[0] = best;
    return chosen;
  }

  /** Tries every plan. Each bit of `moves` says whether the next salvo moves on to the next target. */
  searchMixed(guns: Guns, dealer: Dealer, mostSalvos: number, firecons: number): number {
    let best = -1;
    let chosen = 0;
    for (let salvos = 1; salvos <= Math.min(mostSalvos, MOST_MIXED_SALVOS); salvos++) {
      for (let moves = 0; moves < 1 << (salvos - 1); moves++) {
        let last = 0;
        for (let salvo = 0; salvo < salvos; salvo++) {
          last += (moves >> (salvos - 1 - salvo)) & 1;
          dealer.aims[salvo] = last;
        }
        if (last >= this.targets.count || (this.wholeFirst && salvos > 1 && dealer.aims[1] === 0)) continue;
        dealer.deal(guns, salvos, firecons);
        this.appraise(dealer, salvos);
        if (this.worths[0] <= best + TIE) continue;
        best = this.worths[0];
        chosen = salvos;
        for (let salvo = 0; salvo < salvos; salvo++) this.aims[salvo] = dealer.aims[salvo];
      }
    }
    this.worth[0] = best;
    return chosen;
  }

  /** Dynamic programming from the last target back. It leaves the best worth in `worths[0]`. */
  private share(shots: readonly Shot[]): void {
    const { worths, ends, stride } = this;
    const salvos = shots.length;
    const places = Math.min(this.targets.count, salvos);
    for (let place = places - 1; place >= 0; place--) {
      const defence = this.targets.defences[place];
      const {
        seen: { boxes },
        declared,
      } = this.targets.units[place];
      const torpedoes = this.torpedoes[place];
      const already = torpedoes === null ? 0 : declared.worthOf(torpedoes, boxes);
      for (let first = place; first < (place === 0 ? 1 : salvos); first++) {
        let together = torpedoes;
        let best = -1;
        const lastEnd = place === 0 && this.wholeFirst ? 1 : salvos;
        for (let end = first + 1; end <= lastEnd; end++) {
          const { odds } = shots[end - 1].at(defence);
          together = together === null ? odds : together.plus(odds);
          if (end < salvos && place === places - 1) continue;
          const worth =
            declared.worthOf(together, boxes) - already + (end < salvos ? worths[(place + 1) * stride + end] : 0);
          if (worth < best - TIE) continue;
          best = worth;
          ends[place * stride + first] = end;
        }
        worths[place * stride + first] = best;
      }
    }
  }

  /** Leaves the worth of the dealer's salvos in `worths[0]`. */
  private appraise({ aims, shots }: Dealer, salvos: number): void {
    let worth = 0;
    for (let salvo = 0; salvo < salvos; ) {
      const place = aims[salvo];
      const {
        seen: { boxes },
        declared,
      } = this.targets.units[place];
      let together = this.torpedoes[place];
      if (together !== null) worth -= declared.worthOf(together, boxes);
      for (; salvo < salvos && aims[salvo] === place; salvo++) {
        const odds = shots[salvo]?.at(this.targets.defences[place]).odds;
        if (odds) together = together === null ? odds : together.plus(odds);
      }
      if (together !== null) worth += declared.worthOf(together, boxes);
    }
    this.worths[0] = worth;
  }
}
