/** Adds up the stretches in which it ran, by a monotonic clock that it is handed. */
export class Stopwatch {
  private runningSince?: number;

  constructor(
    private readonly now: () => number,
    private banked = 0,
  ) {}

  get time(): number {
    return this.banked + (this.runningSince === undefined ? 0 : this.now() - this.runningSince);
  }

  get isRunning(): boolean {
    return this.runningSince !== undefined;
  }

  setRunning(running: boolean): void {
    if (running === this.isRunning) return;
    this.banked = this.time;
    this.runningSince = running ? this.now() : undefined;
  }

  /** Stops the clock at exactly this time. */
  set(time: number): void {
    this.banked = time;
    this.runningSince = undefined;
  }
}
