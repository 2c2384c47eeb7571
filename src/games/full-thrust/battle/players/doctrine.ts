import type { Guns } from "../odds/guns.js";
import type { BatteryGroup, Shot } from "../odds/shots.js";
import type { Side } from "../setup/battle.js";
import { TIE } from "../terms.js";
import { BestPlan } from "./best.js";
import { batteriesInRange, dealMixed } from "./dealer.js";
import type { Target } from "./target.js";

export interface Salvo {
  readonly shot: Shot;
  readonly target: Target;
}

/** Whether the same weapons bear on every target. */
const areAlike = (targets: readonly Target[]): boolean =>
  targets.every(({ broadside }) => broadside === targets[0].broadside);

const torpedoesAt = (target: Target, firecons = 1): Salvo => ({
  shot: (target.broadside.torpedoes as BatteryGroup).shot(firecons, 0),
  target,
});

const mostSalvos = (guns: Guns, targets: readonly Target[], firecons: number): number =>
  Math.min(
    firecons,
    areAlike(targets) ? (targets[0].broadside.beams as BatteryGroup).batteries.length : batteriesInRange(guns, targets),
  );

/** Works out the salvos of a ship's go, by its side's doctrine. */
export class FirePlan {
  private salvos: Salvo[] = [];
  private readonly best: BestPlan;

  constructor(
    private readonly doctrine: Side["doctrine"],
    mostFirecons: number,
    /** Whether salvos at one target are thrown as one, so that its armour meets the weapons in their order. */
    private readonly joins: boolean,
  ) {
    this.best = new BestPlan(mostFirecons + 1);
  }

  make(guns: Guns, targets: readonly Target[]): readonly Salvo[] {
    this.salvos = [];
    const marks = targets.filter(({ broadside }) => broadside.torpedoes !== null);
    const inReach = targets.filter(({ broadside }) => broadside.beams !== null);
    if (marks.length === 0) this.aimBeams(guns, targets, guns.firecons, null);
    else if (inReach.length === 0) this.add(torpedoesAt(marks[0], guns.firecons));
    else if (guns.firecons === 1) this.aimEither(targets[0]);
    else this.aimBoth(guns, inReach.slice(0, guns.firecons - 1), marks);
    return this.salvos;
  }

  private add({ shot, target }: Salvo): void {
    const at = this.joins ? this.salvos.findIndex((salvo) => salvo.target === target) : -1;
    if (at < 0) this.salvos.push({ shot, target });
    else this.salvos[at] = { shot: this.salvos[at].shot.joined(shot), target };
  }

  /** One fire control serves the beams or the torpedoes, whichever do more. */
  private aimEither(target: Target): void {
    const [beams] = target.broadside.dealt(1, 1);
    const torpedoes = target.broadside.torpedoesAlone() as Shot;
    const meanOf = (shot: Shot): number => shot.at(target.defence).odds.mean;
    this.add({ shot: meanOf(beams) >= meanOf(torpedoes) - TIE ? beams : torpedoes, target });
  }

  /** `marks` are the targets that the torpedoes can reach. They take one fire control. */
  private aimBoth(guns: Guns, targets: readonly Target[], marks: readonly Target[]): void {
    const best = this.doctrine === "best" ? this.bestMark(guns, targets, marks) : null;
    this.aimBeams(guns, targets, guns.firecons - 1, best);
    const fresh = marks.find((mark) => this.salvos.every(({ target }) => target !== mark));
    this.add(best ?? torpedoesAt(fresh ?? marks[0]));
  }

  /** The torpedoes at the target where they add most to the best use of the beams. */
  private bestMark(guns: Guns, targets: readonly Target[], marks: readonly Target[]): Salvo | null {
    let chosen: Salvo | null = null;
    let most = -1;
    for (const mark of marks) {
      const torpedoes = torpedoesAt(mark);
      this.search(guns, targets, guns.firecons - 1, torpedoes);
      const worth = this.best.worth + mark.declared.worthOf(torpedoes.shot.at(mark.defence).odds, mark.boxes);
      if (worth <= most + TIE) continue;
      chosen = torpedoes;
      most = worth;
    }
    return chosen;
  }

  /** The target of each salvo of the best plan. */
  private search(guns: Guns, targets: readonly Target[], firecons: number, torpedoes: Salvo | null): Target[] {
    const { best } = this;
    const most = mostSalvos(guns, targets, firecons);
    best.survey(
      guns,
      targets,
      torpedoes && { target: torpedoes.target, odds: torpedoes.shot.at(torpedoes.target.defence).odds },
    );
    return areAlike(targets) ? best.searchAlike(most, firecons) : best.searchMixed(guns, most, firecons);
  }

  private aimBeams(guns: Guns, targets: readonly Target[], firecons: number, torpedoes: Salvo | null): void {
    const [{ broadside }] = targets;
    let aimed = [targets[0]];
    if (firecons > 1 && this.doctrine === "best") aimed = this.search(guns, targets, firecons, torpedoes);
    else if (this.doctrine === "split") aimed = targets.slice(0, mostSalvos(guns, targets, firecons));
    const shots = areAlike(targets) ? broadside.dealt(aimed.length, firecons) : dealMixed(guns, aimed, firecons);
    for (const [salvo, shot] of shots.entries()) if (shot !== null) this.add({ shot, target: aimed[salvo] });
  }
}
