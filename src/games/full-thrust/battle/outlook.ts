import { EXPOSURES } from "./terms.js";

/** A ship's mean damage against one defence, wherever the target may be, with the bounds that let a pilot skip choices. */
export class Outlook {
  /** By `reach * EXPOSURES + exposure`. */
  readonly means: Float64Array;
  /** In the best arc, by `band * EXPOSURES + exposure`. */
  readonly most: Float64Array;
  /** At the least exposure, by reach. */
  readonly least: Float64Array;

  constructor(reaches: number, arcBits: number, meanAt: (reach: number, exposure: number) => number) {
    this.means = new Float64Array(reaches * EXPOSURES);
    this.most = new Float64Array((reaches >> arcBits) * EXPOSURES);
    this.least = new Float64Array(reaches).fill(Number.POSITIVE_INFINITY);
    for (let reach = 0; reach < reaches; reach++) {
      for (let exposure = 0; exposure < EXPOSURES; exposure++) {
        const mean = meanAt(reach, exposure);
        const inBand = (reach >> arcBits) * EXPOSURES + exposure;
        this.means[reach * EXPOSURES + exposure] = mean;
        this.most[inBand] = Math.max(this.most[inBand], mean);
        this.least[reach] = Math.min(this.least[reach], mean);
      }
    }
  }
}
