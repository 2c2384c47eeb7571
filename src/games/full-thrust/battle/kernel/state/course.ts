/** Where a unit is at the end of a turn, and how it is moving. */
@unmanaged
export class Course {
  x: f64 = 0;
  y: f64 = 0;
  vx: f64 = 0;
  vy: f64 = 0;
  /** Clock points, 0 standing for 12. */
  facing: i32 = 0;
  /** As `Helm` in the host has them. */
  speed: i32 = 0;
  hasJustTurned: bool = false;
  /** Whether the turn's orders used no thrust. */
  isUnpowered: bool = true;

  place(at: Course): void {
    this.x = at.x;
    this.y = at.y;
  }

  distanceTo(other: Course): f64 {
    const dx = other.x - this.x;
    const dy = other.y - this.y;
    return sqrt(dx * dx + dy * dy);
  }
}
