import type { BoardSpec } from '../rules/geometry.ts';
import { MAX_SIDE } from '../rules/limits.ts';
import { countBits, lowestBit } from './bits.ts';
import { NO_NUMBER, type Position } from './position.ts';

export const OUTSIDE = 0;
export const UNKNOWN = 1;
export const MINE = 2;
/** Proven safe, but its number is not seen yet. */
export const SAFE = 3;
export const SHOWN = 4;

/** Rows above and below the board, so that looking two rows away from any spot beside it stays in the arrays. */
const MARGIN_ROWS = 3;
/** No board has more spots. */
export const MAX_SPOTS = (MAX_SIDE + 2) * (MAX_SIDE + 2 * MARGIN_ROWS);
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
const TO_THE_LEFT = 0x010101;
const TO_THE_RIGHT = 0x040404;
/** For the neighbour on each side, the bit by which it sees this spot. */
const SEEN_FROM_SIDE = Int32Array.from([18, 17, 16, 10, 8, 2, 1, 0], (bit) => 1 << bit);

// Which queues a number is in.
const AWAITS_ONE = 1;
const AWAITS_TWO = 2;

/**
 * What is known of a minefield, with the one-number and two-number steps applied incrementally.
 * It addresses cells as spots in a grid with a margin, so that no loop over neighbours checks for an edge.
 */
export class Knowledge {
  readonly width: number;
  readonly height: number;
  readonly mineCount: number;
  readonly stride: number;
  /** From a spot to each of its eight neighbours. */
  readonly offsets: Int32Array;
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
  private readonly awaits: Uint8Array;
  private readonly oneQueue: number[] = [];
  private readonly twoQueue: number[] = [];

  constructor({ width, height, mineCount }: BoardSpec) {
    const stride = width + 2;
    const spots = stride * (height + 2 * MARGIN_ROWS);
    this.width = width;
    this.height = height;
    this.mineCount = mineCount;
    this.stride = stride;
    this.offsets = Int32Array.of(-stride - 1, -stride, 1 - stride, -1, 1, stride - 1, stride, stride + 1);
    this.known = new Uint8Array(spots);
    this.needs = new Int8Array(spots);
    this.unknownAround = new Int32Array(spots);
    this.awaits = new Uint8Array(spots);
    this.unknownCount = width * height;
    this.minesLeft = mineCount;
    this.reset();
  }

  spotOf(cell: number): number {
    return cell + 2 * Math.floor(cell / this.width) + MARGIN_ROWS * this.stride + 1;
  }

  cellOf(spot: number): number {
    return (Math.floor(spot / this.stride) - MARGIN_ROWS) * this.width + (spot % this.stride) - 1;
  }

  /** Back to a covered board. */
  reset(): void {
    const { width, height, known, unknownAround } = this;
    for (let y = 0; y < height; y++) {
      const first = this.spotOf(y * width);
      const rows = BESIDE | (y > 0 ? ABOVE : 0) | (y < height - 1 ? BELOW : 0);
      known.fill(UNKNOWN, first, first + width);
      unknownAround.fill(rows, first, first + width);
      unknownAround[first] &= ~TO_THE_LEFT;
      unknownAround[first + width - 1] &= ~TO_THE_RIGHT;
    }
    this.needs.fill(0);
    this.restart(width * height, this.mineCount);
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
    const { known, needs, unknownAround, offsets } = this;
    const mine = decided === MINE ? 1 : 0;
    known[spot] = decided;
    this.unknownCount--;
    this.minesLeft -= mine;
    if (decided === SAFE) this.safeSpots.push(spot);
    for (let side = 0; side < 8; side++) {
      const other = spot + offsets[side];
      unknownAround[other] &= ~SEEN_FROM_SIDE[side];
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
    for (let side = 0; side < 8; side++) {
      if (this.known[spot + this.offsets[side]] === wanted) spots.push(spot + this.offsets[side]);
    }
    return spots;
  }

  touches(spot: number, wanted: number): boolean {
    for (let side = 0; side < 8; side++) if (this.known[spot + this.offsets[side]] === wanted) return true;
    return false;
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
