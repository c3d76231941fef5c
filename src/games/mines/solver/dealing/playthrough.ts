import { type Board, type BoardSpec, fieldOf } from '../../rules/geometry.ts';
import type { StepKind } from '../../rules/step-kinds.ts';
import { byShortChain, decidedBy } from '../deduction/chain.ts';
import { Knowledge, MINE, SAFE, SHOWN, UNKNOWN } from '../deduction/knowledge.ts';
import type { LayoutCounter } from '../deduction/layout-counter.ts';
import { oddsAt, weigh } from '../deduction/weigh.ts';

/** The count of mines left is a fair step only among this few unknown cells. */
const COUNTABLE_CELLS = 12;

/** Plays a known minefield by logic alone, and lets a dealer change it on the way. */
export class Playthrough {
  readonly knowledge: Knowledge;
  /** By spot. */
  readonly mines: Uint8Array;
  readonly numbers: Int8Array;
  mineCount = 0;
  /** The kinds of step taken since `begin`. */
  readonly used = new Set<StepKind>();
  private opened = 0;

  constructor(spec: BoardSpec) {
    this.knowledge = new Knowledge(spec);
    this.mines = new Uint8Array(this.knowledge.known.length);
    this.numbers = new Int8Array(this.mines.length);
  }

  get cleared(): boolean {
    return this.opened + this.mineCount === this.knowledge.cellCount;
  }

  get board(): Board {
    const field = fieldOf(this.knowledge.spec);
    return { ...field, mines: this.knowledge.gather(this.mines, new Uint8Array(field.width * field.height)) };
  }

  lay({ mines }: Board): void {
    this.mines.fill(0);
    this.numbers.fill(0);
    this.mineCount = 0;
    for (let cell = 0; cell < mines.length; cell++) if (mines[cell]) this.flip(this.knowledge.spotOf(cell));
  }

  begin(startCell: number): void {
    this.knowledge.reset();
    this.knowledge.settle(this.knowledge.spotOf(startCell), SAFE);
    this.used.clear();
    this.used.add('one');
    this.opened = 0;
  }

  /** Adds or removes a mine. Play can go on afterwards if the spot was unknown or a known mine. */
  flip(spot: number): void {
    const { knowledge } = this;
    const { known, needs, offsets } = knowledge;
    const change = this.mines[spot] ? -1 : 1;
    const wasKnownMine = known[spot] === MINE;
    this.mines[spot] += change;
    this.mineCount += change;
    for (let side = 0; side < offsets.length; side++) {
      const other = spot + offsets[side];
      this.numbers[other] += change;
      if (wasKnownMine) needs[other]++;
      if (known[other] !== SHOWN) continue;
      needs[other] += change;
      knowledge.wake(other);
    }
    if (wasKnownMine) {
      known[spot] = SAFE;
      knowledge.safeSpots.push(spot);
    }
  }

  /** Digs on until stuck, with steps up to the `hardest`. It compares two numbers only where one is not enough. */
  advance(hardest: 'one' | 'two'): void {
    const { knowledge } = this;
    const { safeSpots } = knowledge;
    for (;;) {
      while (safeSpots.length > 0) {
        const spot = safeSpots.pop() as number;
        knowledge.show(spot, this.numbers[spot]);
        this.opened++;
      }
      knowledge.applyOnes();
      if (safeSpots.length > 0) continue;
      if (hardest === 'one' || this.cleared || !knowledge.applyTwo()) return;
      this.used.add('two');
    }
  }

  /** Where `advance` is stuck, takes a chain or count step that is small enough for a person to find. */
  takeHardStep(counter: LayoutCounter): boolean {
    const { knowledge } = this;
    const numbers = knowledge.liveNumbers();
    const decided = decidedBy(counter, knowledge, numbers);
    if (!decided) return false;
    if (decided.size > 0) {
      const fair = [...decided.keys()].find((spot) => byShortChain(counter, knowledge, spot));
      return this.take('chain', fair);
    }
    if (knowledge.unknownCount > COUNTABLE_CELLS) return false;
    const weighing = weigh(counter, knowledge, numbers);
    if (typeof weighing === 'string') return false;
    const safe = knowledge.spotsIn(UNKNOWN).find((spot) => oddsAt(weighing, spot) === 0);
    return this.take('count', safe);
  }

  private take(kind: StepKind, spot: number | undefined): boolean {
    if (spot === undefined) return false;
    this.knowledge.settle(spot, this.mines[spot] ? MINE : SAFE);
    this.used.add(kind);
    return true;
  }
}
