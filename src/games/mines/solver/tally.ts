import { countBits, type Knowledge, MAX_SPOTS, UNKNOWN } from './knowledge.ts';

// The work budget of one exact count.
const MAX_NODES = 1 << 18;
const MAX_TERMS = 1 << 21;
const MAX_LAYOUTS = 1e280;

// A node's key holds what each half-decided number still needs, in a slot of four bits. The fourth bit guards a
// subtraction, so that one operation checks a whole word of numbers.
const WORDS = 3;
const SLOTS = WORDS * 8;
const GUARDS = 0x88888888 | 0;
const NO_NODE = -1;

/** Numbers linked by shared cells, with how many layouts fit them for each total of mines from `least` up. */
export interface Group {
  least: number;
  layouts: Float64Array;
  /** To fill in before `spread`: what one layout of each total weighs. */
  weights: Float64Array;
}

/** A chance that is 0 or 1 only where the other side has no weight at all. */
export const chanceOf = (mine: number, safe: number): number =>
  safe > 0 ? Math.min(mine / (mine + safe), 1 - Number.EPSILON) : 1;

/**
 * Counts the mine layouts that fit some numbers. It decides one cell a layer along the frontier and merges partial
 * layouts that leave the same needs, so the work grows with the frontier's width, not with its length.
 */
class Tally {
  groups: Group[] = [];
  /** The cells counted, one for each layer. */
  readonly spots = new Int32Array(MAX_SPOTS);
  spotCount = 0;
  /** By spot; written by `spread`. */
  readonly odds = new Float64Array(MAX_SPOTS);
  /** A running total, for callers' budgets. */
  work = 0;

  private round = 0;
  private readonly lastRound = new Float64Array(MAX_SPOTS);
  private readonly undecided = new Uint8Array(MAX_SPOTS);
  private readonly slotOf = new Int8Array(MAX_SPOTS);
  private readonly numberIn = new Int32Array(SLOTS);
  private usedSlots = 0;
  /** For the layer in hand, by word: needs that enter, the room left after it, and a 1 for each number touched. */
  private readonly change = new Int32Array(3 * WORDS);

  private readonly layerStart = new Int32Array(MAX_SPOTS);
  private readonly layerEnd = new Int32Array(MAX_SPOTS);
  private nodeCount = 0;
  private termCount = 0;
  private readonly keys = new Int32Array(WORDS * MAX_NODES);
  /** For each node, the next one if its cell is safe, and if it is a mine. */
  private readonly next = new Int32Array(2 * MAX_NODES);
  private readonly least = new Int16Array(MAX_NODES);
  private readonly most = new Int16Array(MAX_NODES);
  /** A node's term for m mines so far is at `origin[node] + m` in `ways` and `weights`. */
  private readonly origin = new Int32Array(MAX_NODES);
  private readonly ways = new Float64Array(MAX_TERMS);
  private readonly weights = new Float64Array(MAX_TERMS);
  private readonly table = new Int32Array(2 * MAX_NODES);
  private tableMask = 0;

  /** The numbers must have no one-number step left. */
  count(knowledge: Knowledge, numbers: readonly number[]): 'done' | 'impossible' | 'too-hard' {
    this.round++;
    this.groups = [];
    this.spotCount = this.nodeCount = this.termCount = this.usedSlots = 0;
    for (const number of numbers) {
      this.lastRound[number] = this.round;
      this.undecided[number] = countBits(knowledge.unknownAround[number]);
      this.slotOf[number] = -1;
    }
    for (const first of numbers) {
      if (this.undecided[first] === 0) continue;
      if (this.nodeCount === MAX_NODES || this.termCount === MAX_TERMS) return 'too-hard';
      let start = this.addRoot();
      for (let number = first; number > 0; number = this.nearestToDone()) {
        const spot = this.takeCell(knowledge, number);
        const end = this.nodeCount;
        if (!this.enter(knowledge, spot) || !this.addLayer(spot, start, end)) return 'too-hard';
        if (this.nodeCount === end) return 'impossible';
        start = end;
      }
      const from = this.origin[start] + this.least[start];
      const layouts = this.ways.subarray(from, this.termCount);
      for (let term = 0; term < layouts.length; term++) if (layouts[term] > MAX_LAYOUTS) return 'too-hard';
      this.groups.push({ least: this.least[start], layouts, weights: this.weights.subarray(from, this.termCount) });
    }
    return 'done';
  }

  /** Whether the last count took in this unknown spot. */
  covers(spot: number): boolean {
    return this.lastRound[spot] === this.round;
  }

  /** Carries the groups' weights back through the layers, which gives each counted cell's odds. */
  spread(): void {
    const { next, least, most, origin, ways, weights } = this;
    for (let layer = this.spotCount - 1; layer >= 0; layer--) {
      let safe = 0;
      let mine = 0;
      for (let node = this.layerStart[layer]; node < this.layerEnd[layer]; node++) {
        const ifSafe = next[2 * node];
        const ifMine = next[2 * node + 1];
        for (let mines = least[node]; mines <= most[node]; mines++) {
          const term = origin[node] + mines;
          const safeWeight = ifSafe === NO_NODE ? 0 : weights[origin[ifSafe] + mines];
          const mineWeight = ifMine === NO_NODE ? 0 : weights[origin[ifMine] + mines + 1];
          weights[term] = safeWeight + mineWeight;
          safe += ways[term] * safeWeight;
          mine += ways[term] * mineWeight;
        }
      }
      this.odds[this.spots[layer]] = chanceOf(mine, safe);
    }
  }

  private addRoot(): number {
    const root = this.nodeCount++;
    for (let word = 0; word < WORDS; word++) this.keys[WORDS * root + word] = 0;
    this.least[root] = this.most[root] = 0;
    this.origin[root] = this.termCount;
    this.ways[this.termCount++] = 1;
    return root;
  }

  /** Finishing numbers early keeps the frontier narrow. 0 when the group is complete. */
  private nearestToDone(): number {
    let best = 0;
    for (let rest = this.usedSlots; rest !== 0; rest &= rest - 1) {
      const number = this.numberIn[31 - Math.clz32(rest & -rest)];
      if (best === 0 || this.undecided[number] < this.undecided[best]) best = number;
    }
    return best;
  }

  private takeCell({ state, offsets }: Knowledge, number: number): number {
    let side = 0;
    while (state[number + offsets[side]] !== UNKNOWN || this.covers(number + offsets[side])) side++;
    this.lastRound[number + offsets[side]] = this.round;
    return number + offsets[side];
  }

  private enter({ state, offsets, needs }: Knowledge, spot: number): boolean {
    const { change, slotOf } = this;
    for (let word = 0; word < WORDS; word++) {
      change[word] = change[2 * WORDS + word] = 0;
      change[WORDS + word] = -1;
    }
    let freed = 0;
    for (let side = 0; side < 8; side++) {
      const number = spot + offsets[side];
      if (state[number] === UNKNOWN || !this.covers(number)) continue;
      const isNew = slotOf[number] < 0;
      const slot = isNew ? 31 - Math.clz32(~this.usedSlots & (this.usedSlots + 1)) : slotOf[number];
      if (slot >= SLOTS) return false;
      const word = slot >> 3;
      const shift = (slot & 7) * 4;
      if (isNew) {
        slotOf[number] = slot;
        this.numberIn[slot] = number;
        this.usedSlots |= 1 << slot;
        change[word] |= needs[number] << shift;
      }
      const room = --this.undecided[number];
      change[WORDS + word] ^= (7 - room) << shift;
      change[2 * WORDS + word] |= 1 << shift;
      if (room === 0) freed |= 1 << slot;
    }
    this.usedSlots ^= freed;
    return true;
  }

  private addLayer(spot: number, start: number, end: number): boolean {
    const { keys, change, next, least, most, origin, ways } = this;
    if (end + 2 * (end - start) > MAX_NODES) return false;
    this.spots[this.spotCount] = spot;
    this.layerStart[this.spotCount] = start;
    this.layerEnd[this.spotCount++] = end;
    this.tableMask = -1 >>> (Math.clz32(end - start) - 2);
    for (let place = this.tableMask; place >= 0; place--) this.table[place] = NO_NODE;
    for (let node = start; node < end; node++) {
      const low = keys[WORDS * node] | change[0];
      const middle = keys[WORDS * node + 1] | change[1];
      const high = keys[WORDS * node + 2] | change[2];
      const hasRoom = (change[3] - low) & (change[4] - middle) & (change[5] - high);
      const hasNeed = ((low | GUARDS) - change[6]) & ((middle | GUARDS) - change[7]) & ((high | GUARDS) - change[8]);
      next[2 * node] = ~hasRoom & GUARDS ? NO_NODE : this.reach(node, 0, low, middle, high);
      next[2 * node + 1] =
        ~hasNeed & GUARDS ? NO_NODE : this.reach(node, 1, low - change[6], middle - change[7], high - change[8]);
    }
    const firstTerm = this.termCount;
    for (let node = end; node < this.nodeCount; node++) {
      origin[node] = this.termCount - least[node];
      this.termCount += most[node] - least[node] + 1;
    }
    this.work += 8 + this.termCount - firstTerm;
    if (this.termCount > MAX_TERMS) return false;
    for (let term = firstTerm; term < this.termCount; term++) ways[term] = 0;
    for (let edge = 2 * start; edge < 2 * end; edge++) {
      if (next[edge] === NO_NODE) continue;
      const node = edge >> 1;
      const target = origin[next[edge]] + (edge & 1);
      for (let mines = least[node]; mines <= most[node]; mines++) ways[target + mines] += ways[origin[node] + mines];
    }
    return true;
  }

  /** Finds or adds the node of the next layer that has this key. */
  private reach(from: number, mine: number, low: number, middle: number, high: number): number {
    const { keys, table, tableMask, least, most } = this;
    const hash = Math.imul(low ^ Math.imul(middle ^ Math.imul(high, 0x2c1b3c6d), 0x297a2d39), 0x9e3779b1);
    let place = hash >>> Math.clz32(tableMask);
    for (let node = table[place]; node !== NO_NODE; node = table[place]) {
      if (keys[WORDS * node] === low && keys[WORDS * node + 1] === middle && keys[WORDS * node + 2] === high) {
        least[node] = Math.min(least[node], least[from] + mine);
        most[node] = Math.max(most[node], most[from] + mine);
        return node;
      }
      place = (place + 1) & tableMask;
    }
    const added = this.nodeCount++;
    table[place] = added;
    keys[WORDS * added] = low;
    keys[WORDS * added + 1] = middle;
    keys[WORDS * added + 2] = high;
    least[added] = least[from] + mine;
    most[added] = most[from] + mine;
    return added;
  }
}

/** One set of arrays serves every count, so each result holds until the next. */
export const tally = new Tally();
