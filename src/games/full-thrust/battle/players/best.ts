import type { DamageOdds } from "../odds/damage-odds.js";
import type { Guns } from "../odds/guns.js";
import type { Shot } from "../odds/shots.js";
import { TIE } from "../terms.js";
import { dealMixed } from "./dealer.js";
import type { Target } from "./target.js";

/** Targets at different ranges or in different arcs need a new deal for every plan, so the search is capped. */
const MOST_MIXED_SALVOS = 8;

/**
 * Searches for the salvos with the greatest sum, over targets, of E[min(damage, boxes left after declared fire)].
 * A tie goes to the plan with fewer salvos, and then to the one with more at earlier targets.
 */
export class BestPlan {
  /** Of the plan that the last search found. */
  worth = 0;
  private targets: readonly Target[] = [];
  /** An ability moves one of all the dice at a target, so those must not be split into two salvos. */
  private wholeFirst = false;
  /** For each target, the torpedoes that are already aimed at it. */
  private torpedoes: readonly (DamageOdds | null)[] = [];
  /** By `target * stride + salvo`: the best worth of the salvos from this one on, and where this target's share ends. */
  private readonly worths: Float64Array;
  private readonly ends: Int32Array;

  constructor(private readonly stride: number) {
    this.worths = new Float64Array(stride * stride);
    this.ends = new Int32Array(stride * stride);
  }

  /** Call before either search. Each returns the target of every salvo. */
  survey(guns: Guns, targets: readonly Target[], torpedoes: { target: Target; odds: DamageOdds } | null): void {
    this.worth = -1;
    this.targets = targets;
    this.wholeFirst = guns.shipClass.modifier !== 0;
    this.torpedoes = targets.map((target) => (target === torpedoes?.target ? torpedoes.odds : null));
  }

  /** When the same weapons bear on every target, each number of salvos has one deal. */
  searchAlike(mostSalvos: number, firecons: number): Target[] {
    const best: Target[] = [];
    for (let salvos = 1; salvos <= mostSalvos; salvos++) {
      this.share(this.targets[0].broadside.dealt(salvos, firecons));
      if (this.worths[0] <= this.worth + TIE) continue;
      this.worth = this.worths[0];
      for (let place = 0, salvo = 0; salvo < salvos; place++) {
        for (const end = this.ends[place * this.stride + salvo]; salvo < end; salvo++)
          best[salvo] = this.targets[place];
      }
    }
    return best;
  }

  /** Tries every plan. Each bit of `moves` says whether the next salvo moves on to the next target. */
  searchMixed(guns: Guns, mostSalvos: number, firecons: number): Target[] {
    const { targets } = this;
    let best: Target[] = [];
    for (let salvos = 1; salvos <= Math.min(mostSalvos, MOST_MIXED_SALVOS); salvos++) {
      for (let moves = 0; moves < 1 << (salvos - 1); moves++) {
        const aimed: Target[] = [];
        for (let salvo = 0, place = 0; salvo < salvos; salvo++) {
          place += (moves >> (salvos - 1 - salvo)) & 1;
          if (place < targets.length) aimed.push(targets[place]);
        }
        if (aimed.length < salvos || (this.wholeFirst && aimed[1] === targets[0])) continue;
        const worth = this.appraise(aimed, dealMixed(guns, aimed, firecons));
        if (worth <= this.worth + TIE) continue;
        this.worth = worth;
        best = aimed;
      }
    }
    return best;
  }

  /** Dynamic programming from the last target back. It leaves the best worth in `worths[0]`. */
  private share(shots: readonly Shot[]): void {
    const { worths, ends, stride } = this;
    const salvos = shots.length;
    const places = Math.min(this.targets.length, salvos);
    for (let place = places - 1; place >= 0; place--) {
      const { defence, boxes, declared } = this.targets[place];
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

  private appraise(aimed: readonly Target[], shots: readonly (Shot | null)[]): number {
    let worth = 0;
    for (let place = 0, salvo = 0; salvo < aimed.length; place++) {
      const target = this.targets[place];
      const { defence, boxes, declared } = target;
      let together = this.torpedoes[place];
      if (together !== null) worth -= declared.worthOf(together, boxes);
      for (; salvo < aimed.length && aimed[salvo] === target; salvo++) {
        const odds = shots[salvo]?.at(defence).odds;
        if (odds) together = together === null ? odds : together.plus(odds);
      }
      if (together !== null) worth += declared.worthOf(together, boxes);
    }
    return worth;
  }
}
