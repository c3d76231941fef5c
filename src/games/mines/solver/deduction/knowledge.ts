import { allHoles, type BoardSpec, gridOf } from '../../rules/geometry.ts';
import { MAX_SIDE } from '../../rules/limits.ts';
import { NO_NUMBER, type Position } from '../position.ts';
import { countBits, lowestBit } from './bits.ts';

export const OUTSIDE = 0;
export const UNKNOWN = 1;
export const MINE = 2;
/** Proven safe, but its number is not seen yet. */
export const SAFE = 3;
export const SHOWN = 4;

/** Rows above and below the board, so that looking two rows away from any spot beside it stays in the arrays. */
const MARGIN_ROWS = 3;
/** No board has more spots. */
export const MAX_SPOTS = (MAX_SIDE + 3) * (MAX_SIDE + 2 * MARGIN_ROWS);
/** In the margin, so no cell has it. */
export const NO_SPOT = 0;

// A neighbourhood is a mask of three rows, eight bits apart, so one shift lays it over that of a nearby spot:
//    0  1  2
//    8  . 10
//   16 17 18
const ROW_BITS = 8;
const ABOVE = 0x000007;
const BESIDE = 0x000500;
const BELOW = 0x070000;
const bitOf = (across: number, down: number): number => 1 << ((down + 1) * ROW_BITS + across + 1);

// Which queues a number is in.
const AWAITS_ONE = 1;
const AWAITS_TWO = 2;

/**
 * What is known of a minefield, with the one-number and two-number steps applied incrementally.
 * It addresses cells as spots in a grid with a margin, so that no loop over neighbours checks for an edge, and a hole is
 * a spot like those of the margin. Rows that are shifted are stored on a slant, so that on any grid every spot has its
 * neighbours at the same offsets.
 */
export class Knowledge {
  readonly spec: BoardSpec;
  readonly cellCount: number;
  /** From a spot to each of its neighbours. */
  readonly offsets: number[] = [];
  /** Those of the offsets that lead forwards to a cell with which it shares a side. */
  readonly sideOffsets: number[] = [];
  /** What each spot is known to be: `OUTSIDE`, `UNKNOWN`, `MINE`, `SAFE` or `SHOWN`. */
  readonly known: Uint8Array;
  /** A spot's number (0 until it is shown) less the known mines around it. */
  readonly needs: Int8Array;
  /** The mask of each spot's unknown neighbours. */
  readonly unknownAround: Int32Array;
  /** The spots that are `SAFE`. */
  readonly safeSpots: number[] = [];
  unknownCount: number;
  minesLeft: number;
  /** Set once the facts are seen to conflict. */
  broken = false;
  private readonly width: number;
  private readonly stride: number;
  /** In half spots, how far one row's start is from the next, on average. */
  private readonly pitch: number;
  /** For each neighbour, the bit by which it sees the spot. */
  private readonly seenFrom: number[] = [];
  private readonly holes: number[];
  private readonly awaits: Uint8Array;
  private readonly oneQueue: number[] = [];
  private readonly twoQueue: number[] = [];

  constructor(spec: BoardSpec) {
    const { width, height } = spec;
    const { shift, rowHeight } = gridOf(spec);
    const slant = Math.ceil(shift);
    const stride = width + 2 + slant;
    const spots = stride * (height + 2 * MARGIN_ROWS);
    this.spec = spec;
    this.width = width;
    this.stride = stride;
    this.pitch = 2 * stride - slant;
    for (let down = -1; down <= 1; down++) {
      for (let across = -1; across <= 1; across++) {
        const [offset, aside] = [down * stride + across, Math.abs(across + down * shift)];
        if (offset === 0 || aside > 1) continue;
        this.offsets.push(offset);
        this.seenFrom.push(bitOf(-across, -down));
        if (offset > 0 && aside ** 2 + (down * rowHeight) ** 2 < 1.5) this.sideOffsets.push(offset);
      }
    }
    this.holes = allHoles(spec).map((hole) => this.spotOf(hole));
    this.cellCount = width * height - this.holes.length;
    this.known = new Uint8Array(spots);
    this.needs = new Int8Array(spots);
    this.unknownAround = new Int32Array(spots);
    this.awaits = new Uint8Array(spots);
    this.unknownCount = this.cellCount;
    this.minesLeft = spec.mineCount;
    this.reset();
  }

  spotOf(cell: number): number {
    const y = Math.floor(cell / this.width);
    return this.firstOfRow(y) + cell - y * this.width;
  }

  cellOf(spot: number): number {
    const y = Math.floor((2 * (spot - this.firstOfRow(0))) / this.pitch);
    return y * this.width + spot - this.firstOfRow(y);
  }

  /** Fills `byCell` from `bySpot`, a row at a time, which spares a division for each cell. */
  gather<Values extends Uint8Array | Float64Array>(bySpot: Values, byCell: Values): Values {
    const { width } = this;
    for (let y = 0, cell = 0; cell < byCell.length; y++) {
      const first = this.firstOfRow(y);
      for (let x = 0; x < width; x++) byCell[cell++] = bySpot[first + x];
    }
    return byCell;
  }

  /** Back to a covered board. */
  reset(): void {
    const { width, known, unknownAround } = this;
    const { height, mineCount } = this.spec;
    // Each way has its opposite, so these are all the bits of a neighbourhood.
    let all = 0;
    for (const bit of this.seenFrom) all |= bit;
    for (let y = 0; y < height; y++) {
      const first = this.firstOfRow(y);
      const rows = BESIDE | (y > 0 ? ABOVE : 0) | (y < height - 1 ? BELOW : 0);
      known.fill(UNKNOWN, first, first + width);
      unknownAround.fill(all & rows, first, first + width);
    }
    for (let y = 0; y < height; y++) {
      this.leaveOut(this.firstOfRow(y) - 1);
      this.leaveOut(this.firstOfRow(y) + width);
    }
    for (const hole of this.holes) this.leaveOut(hole);
    this.needs.fill(0);
    this.restart(this.cellCount, mineCount);
  }

  /** Becomes a copy of `other`, which has no steps or safe spots waiting. */
  copy(other: Knowledge): void {
    this.known.set(other.known);
    this.needs.set(other.needs);
    this.unknownAround.set(other.unknownAround);
    this.restart(other.unknownCount, other.minesLeft);
  }

  /** Takes in the number that a spot shows. */
  show(spot: number, number: number): void {
    if (this.known[spot] === UNKNOWN) this.settle(spot, SHOWN);
    this.known[spot] = SHOWN;
    this.needs[spot] += number;
    this.wake(spot);
  }

  /** Decides an unknown spot. */
  settle(spot: number, decided: number): void {
    const { known, needs, unknownAround, offsets, seenFrom } = this;
    const mine = decided === MINE ? 1 : 0;
    known[spot] = decided;
    this.unknownCount--;
    this.minesLeft -= mine;
    if (decided === SAFE) this.safeSpots.push(spot);
    for (let side = 0; side < offsets.length; side++) {
      const other = spot + offsets[side];
      unknownAround[other] &= ~seenFrom[side];
      needs[other] -= mine;
      if (known[other] === SHOWN) this.wake(other);
    }
  }

  /** Has a shown spot looked at again. */
  wake(spot: number): void {
    if (this.awaits[spot] & AWAITS_ONE) return;
    this.awaits[spot] |= AWAITS_ONE;
    this.oneQueue.push(spot);
  }

  /** Takes every one-number step. */
  applyOnes(): void {
    const { awaits, oneQueue } = this;
    while (oneQueue.length > 0) {
      const spot = oneQueue.pop() as number;
      const unknown = this.unknownAround[spot];
      const needs = this.needs[spot];
      const room = countBits(unknown);
      if (needs < 0 || needs > room) this.broken = true;
      else if (needs === 0 || needs === room) this.settleAll(spot, unknown, needs === 0 ? SAFE : MINE);
      else if (!(awaits[spot] & AWAITS_TWO)) {
        awaits[spot] |= AWAITS_TWO;
        this.twoQueue.push(spot);
      }
      awaits[spot] &= ~AWAITS_ONE;
    }
  }

  /** Takes a single two-number step, if there is one. */
  applyTwo(): boolean {
    const { twoQueue, known, needs, unknownAround, stride } = this;
    while (twoQueue.length > 0) {
      const spot = twoQueue[twoQueue.length - 1];
      const unknown = unknownAround[spot];
      for (let down = -2; down <= 2 && unknown !== 0; down++) {
        for (let across = -2; across <= 2; across++) {
          const other = spot + down * stride + across;
          if (known[other] !== SHOWN) continue;
          const theirs = unknownAround[other];
          const shift = down * ROW_BITS + across;
          const shared = unknown & (shift > 0 ? theirs << shift : theirs >> -shift);
          if (shared === 0) continue;
          const onlyOurs = unknown ^ shared;
          const onlyTheirs = theirs ^ (shift > 0 ? shared >> shift : shared << -shift);
          const surplus = needs[spot] - needs[other];
          const oursAreMines = surplus === countBits(onlyOurs);
          if ((onlyOurs | onlyTheirs) === 0) this.broken ||= surplus !== 0;
          else if (oursAreMines || -surplus === countBits(onlyTheirs)) {
            this.settleAll(spot, onlyOurs, oursAreMines ? MINE : SAFE);
            this.settleAll(other, onlyTheirs, oursAreMines ? SAFE : MINE);
            return true;
          }
        }
      }
      this.awaits[spot] &= ~AWAITS_TWO;
      twoQueue.pop();
    }
    return false;
  }

  /** Takes all one-number and two-number steps. False if the facts conflict. */
  deduce(): boolean {
    do this.applyOnes();
    while (!this.broken && this.applyTwo());
    return !this.broken && this.minesLeft >= 0 && this.minesLeft <= this.unknownCount;
  }

  /** The shown spots that still touch an unknown one. */
  liveNumbers(): number[] {
    const { known, unknownAround } = this;
    const live: number[] = [];
    for (let spot = 0; spot < known.length; spot++) {
      if (known[spot] === SHOWN && unknownAround[spot] !== 0) live.push(spot);
    }
    return live;
  }

  spotsIn(wanted: number): number[] {
    const spots: number[] = [];
    for (let spot = 0; spot < this.known.length; spot++) if (this.known[spot] === wanted) spots.push(spot);
    return spots;
  }

  around(spot: number, wanted: number): number[] {
    const spots: number[] = [];
    for (let side = 0; side < this.offsets.length; side++) {
      if (this.known[spot + this.offsets[side]] === wanted) spots.push(spot + this.offsets[side]);
    }
    return spots;
  }

  touches(spot: number, wanted: number): boolean {
    for (let side = 0; side < this.offsets.length; side++)
      if (this.known[spot + this.offsets[side]] === wanted) return true;
    return false;
  }

  private firstOfRow(y: number): number {
    return MARGIN_ROWS * this.stride + 1 + ((y * this.pitch + 1) >> 1);
  }

  private leaveOut(spot: number): void {
    const { offsets, seenFrom, unknownAround } = this;
    this.known[spot] = OUTSIDE;
    for (let side = 0; side < offsets.length; side++) unknownAround[spot + offsets[side]] &= ~seenFrom[side];
  }

  private settleAll(centre: number, mask: number, decided: number): void {
    for (let rest = mask; rest !== 0; rest &= rest - 1) {
      const bit = lowestBit(rest);
      const down = (bit >> 3) - 1;
      const across = (bit % ROW_BITS) - 1;
      this.settle(centre + down * this.stride + across, decided);
    }
  }

  private restart(unknownCount: number, minesLeft: number): void {
    this.unknownCount = unknownCount;
    this.minesLeft = minesLeft;
    this.broken = false;
    this.awaits.fill(0);
    this.safeSpots.length = this.oneQueue.length = this.twoQueue.length = 0;
  }
}

/** What a player sees, with nothing deduced yet. */
export function knowledgeOf(position: Position): Knowledge {
  const { width, height, cells } = position;
  const knowledge = new Knowledge(position);
  for (let y = 0, cell = 0; y < height; y++) {
    const first = knowledge.spotOf(cell);
    for (let x = 0; x < width; x++, cell++) if (cells[cell] !== NO_NUMBER) knowledge.show(first + x, cells[cell]);
  }
  return knowledge;
}
