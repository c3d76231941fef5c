import type { BoardSpec } from '../rules/geometry.ts';
import { NO_NUMBER, type Position } from './position.ts';

export const OUTSIDE = 0;
export const UNKNOWN = 1;
export const MINE = 2;
/** Proven safe, but its number is not seen yet. */
export const SAFE = 3;
export const SHOWN = 4;

/** No board has more spots. */
export const MAX_SPOTS = 102 * 106;

// A neighbourhood is a mask of three rows, eight bits apart, so one shift lays it over that of a nearby spot.
const NEIGHBOUR_BITS = Int32Array.of(0, 1, 2, 8, 10, 16, 17, 18);
const AWAITS_ONE = 1;
const AWAITS_TWO = 2;

export function countBits(mask: number): number {
  const pairs = mask - ((mask >> 1) & 0x555555);
  const nibbles = (pairs & 0x333333) + ((pairs >> 2) & 0x333333);
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f, 0x01010101) >> 24;
}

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
  readonly state: Uint8Array;
  /** A spot's number (0 until it is open) less the known mines around it. */
  readonly needs: Int8Array;
  /** The mask of each spot's unknown neighbours. */
  readonly unknownAround: Int32Array;
  /** The spots in the state `SAFE`. */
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
    const spots = stride * (height + 6);
    this.width = width;
    this.height = height;
    this.mineCount = mineCount;
    this.stride = stride;
    this.offsets = Int32Array.of(-stride - 1, -stride, 1 - stride, -1, 1, stride - 1, stride, stride + 1);
    this.state = new Uint8Array(spots);
    this.needs = new Int8Array(spots);
    this.unknownAround = new Int32Array(spots);
    this.awaits = new Uint8Array(spots);
    this.unknownCount = width * height;
    this.minesLeft = mineCount;
    this.reset();
  }

  spotOf(cell: number): number {
    return cell + 2 * Math.floor(cell / this.width) + 3 * this.stride + 1;
  }

  cellOf(spot: number): number {
    return (Math.floor(spot / this.stride) - 3) * this.width + (spot % this.stride) - 1;
  }

  /** Back to a covered board. */
  reset(): void {
    const { width, height, state, unknownAround } = this;
    for (let y = 0; y < height; y++) {
      const first = this.spotOf(y * width);
      const rows = 0x500 | (y > 0 ? 0x7 : 0) | (y < height - 1 ? 0x70000 : 0);
      state.fill(UNKNOWN, first, first + width);
      unknownAround.fill(rows, first, first + width);
      unknownAround[first] &= ~0x10101;
      unknownAround[first + width - 1] &= ~0x40404;
    }
    this.needs.fill(0);
    this.restart(width * height, this.mineCount);
  }

  /** Takes in what a player sees on a board of this setup, and deduces nothing yet. */
  load({ cells }: Position): this {
    this.reset();
    for (let y = 0, cell = 0; y < this.height; y++) {
      const first = this.spotOf(cell);
      for (let x = 0; x < this.width; x++, cell++) if (cells[cell] !== NO_NUMBER) this.open(first + x, cells[cell]);
    }
    return this;
  }

  /** Becomes a copy of `other`, which has no steps or safe spots waiting. */
  copy(other: Knowledge): void {
    this.state.set(other.state);
    this.needs.set(other.needs);
    this.unknownAround.set(other.unknownAround);
    this.restart(other.unknownCount, other.minesLeft);
  }

  open(spot: number, number: number): void {
    if (this.state[spot] === UNKNOWN) this.settle(spot, SHOWN);
    this.state[spot] = SHOWN;
    this.needs[spot] += number;
    this.wake(spot);
  }

  /** Decides an unknown spot. */
  settle(spot: number, decided: number): void {
    const { state, needs, unknownAround, offsets } = this;
    const mine = decided === MINE ? 1 : 0;
    state[spot] = decided;
    this.unknownCount--;
    this.minesLeft -= mine;
    if (decided === SAFE) this.safeSpots.push(spot);
    for (let side = 0; side < 8; side++) {
      const other = spot + offsets[side];
      unknownAround[other] &= ~(0x40000 >> NEIGHBOUR_BITS[side]);
      needs[other] -= mine;
      if (state[other] === SHOWN) this.wake(other);
    }
  }

  /** Has an open spot looked at again. */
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
    const { twoQueue, state, needs, unknownAround, stride } = this;
    while (twoQueue.length > 0) {
      const spot = twoQueue[twoQueue.length - 1];
      const unknown = unknownAround[spot];
      for (let down = -2; down <= 2 && unknown !== 0; down++) {
        for (let across = -2; across <= 2; across++) {
          const other = spot + down * stride + across;
          if (state[other] !== SHOWN) continue;
          const theirs = unknownAround[other];
          const shift = down * 8 + across;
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

  /** The open spots that still touch an unknown one. */
  liveNumbers(): number[] {
    const { state, unknownAround } = this;
    const live: number[] = [];
    for (let spot = 0; spot < state.length; spot++) {
      if (state[spot] === SHOWN && unknownAround[spot] !== 0) live.push(spot);
    }
    return live;
  }

  spotsIn(wanted: number): number[] {
    const spots: number[] = [];
    for (let spot = 0; spot < this.state.length; spot++) if (this.state[spot] === wanted) spots.push(spot);
    return spots;
  }

  around(spot: number, wanted: number): number[] {
    const spots: number[] = [];
    for (let side = 0; side < 8; side++) {
      if (this.state[spot + this.offsets[side]] === wanted) spots.push(spot + this.offsets[side]);
    }
    return spots;
  }

  touches(spot: number, wanted: number): boolean {
    for (let side = 0; side < 8; side++) if (this.state[spot + this.offsets[side]] === wanted) return true;
    return false;
  }

  private settleAll(centre: number, mask: number, decided: number): void {
    for (let rest = mask; rest !== 0; rest &= rest - 1) {
      const bit = 31 - Math.clz32(rest & -rest);
      this.settle(centre + ((bit >> 3) - 1) * this.stride + (bit & 7) - 1, decided);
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

let recent: Knowledge | undefined;

/** The knowledge of a position, valid until the next call: successive positions of a game share its arrays. */
export function knowledgeOf(position: Position): Knowledge {
  const { width, height, mineCount } = position;
  if (recent?.width !== width || recent.height !== height || recent.mineCount !== mineCount) {
    recent = new Knowledge(position);
  }
  return recent.load(position);
}
