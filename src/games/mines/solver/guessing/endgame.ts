import { Random } from '../../../../core/random.ts';
import { countBits } from '../deduction/bits.ts';
import { type Knowledge, NO_SPOT, SHOWN, UNKNOWN } from '../deduction/knowledge.ts';
import type { LayoutCounter } from '../deduction/layout-counter.ts';

export const MAX_ENDGAME_LAYOUTS = 3000;
const MAX_CELLS = 64;
/** In looks at one cell of one layout. */
const WORK_BUDGET = 3_000_000;
/** Stands for a mine among the numbers that a cell may show. */
const BLAST = 9;

const random = new Random(1);
/** Summed, they name a set of layouts. */
const layoutKeys = Float64Array.from({ length: MAX_ENDGAME_LAYOUTS }, () => random.uint32() * 256 + random.below(256));

/** Lists every minefield that still fits, and searches all ways of playing them for the one that wins most. */
class Endgame {
  bestSpot = NO_SPOT;
  work = 0;
  layoutCount = 0;
  private readonly knowledge: Knowledge;
  private readonly spots: number[];
  /** What each cell shows in each layout, less the mines already known. */
  private readonly shows: Uint8Array;
  private readonly isMine: Uint8Array;
  private readonly minesAround: Int8Array;
  private readonly undecidedAround: Int8Array;
  private readonly solved = new Map<number, number>();

  constructor(knowledge: Knowledge, spots: number[]) {
    this.knowledge = knowledge;
    this.spots = spots;
    this.shows = new Uint8Array(spots.length * MAX_ENDGAME_LAYOUTS);
    this.isMine = new Uint8Array(spots.length);
    this.minesAround = new Int8Array(knowledge.known.length);
    this.undecidedAround = new Int8Array(knowledge.known.length);
    for (const number of knowledge.liveNumbers()) {
      this.undecidedAround[number] = countBits(knowledge.unknownAround[number]);
    }
  }

  /** Adds the layouts that go on from the cells before `cell`, which is an index into `spots`. */
  list(cell: number, minesLeft: number): void {
    const { spots, minesAround, undecidedAround } = this;
    const { offsets, known, needs } = this.knowledge;
    this.work += 16;
    if (minesLeft < 0 || minesLeft > spots.length - cell || this.work > WORK_BUDGET) return;
    if (cell === spots.length) {
      for (let each = 0; each < cell; each++) {
        this.shows[each * MAX_ENDGAME_LAYOUTS + this.layoutCount] = this.isMine[each]
          ? BLAST
          : minesAround[spots[each]];
      }
      this.layoutCount++;
      return;
    }
    for (let mine = 0; mine < 2; mine++) {
      let fits = true;
      this.isMine[cell] = mine;
      for (let side = 0; side < offsets.length; side++) {
        const other = spots[cell] + offsets[side];
        minesAround[other] += mine;
        undecidedAround[other]--;
        const missing = needs[other] - minesAround[other];
        if (known[other] === SHOWN && (missing < 0 || missing > undecidedAround[other])) fits = false;
      }
      if (fits) this.list(cell + 1, minesLeft - mine);
      for (let side = 0; side < offsets.length; side++) {
        minesAround[spots[cell] + offsets[side]] -= mine;
        undecidedAround[spots[cell] + offsets[side]]++;
      }
    }
  }

  /** How many of these layouts the best play wins. Only `cells` can still tell them apart. */
  wins(layouts: number[], cells: number[]): number {
    if (layouts.length === 1 || this.work > WORK_BUDGET) return 1;
    let key = 0;
    for (const layout of layouts) key += layoutKeys[layout];
    const remembered = this.solved.get(key);
    if (remembered !== undefined) return remembered;

    // Each choice packs a cell under its count of blasts, so that sorting puts the safest first.
    let choices: number[] = [];
    const telling: number[] = [];
    for (const cell of cells) {
      const row = cell * MAX_ENDGAME_LAYOUTS;
      // A bit for each number that the cell can show.
      let shown = 0;
      let blasts = 0;
      for (let index = 0; index < layouts.length; index++) {
        const number = this.shows[row + layouts[index]];
        shown |= 1 << number;
        // 1 for a blast and 0 for any number, without a branch to mispredict.
        blasts += (number + 16 - BLAST) >> 4;
      }
      shown &= ~(1 << BLAST);
      // A cell that can show only one number tells nothing.
      if (countBits(shown) < 2) continue;
      telling.push(cell);
      const choice = blasts * MAX_CELLS + cell;
      let place = choices.length;
      for (; place > 0 && choices[place - 1] > choice; place--) choices[place] = choices[place - 1];
      choices[place] = choice;
    }
    this.work += (layouts.length + 4) * cells.length + 100;
    // A safe cell that tells something is never a mistake.
    if (choices.length > 0 && choices[0] < MAX_CELLS) choices = [choices[0]];

    let best = 1;
    for (const choice of choices) {
      const cell = choice % MAX_CELLS;
      let hope = layouts.length - (choice - cell) / MAX_CELLS;
      if (hope <= best) break;
      for (const part of this.split(layouts, cell)) {
        if (part && hope > best) hope -= part.length - this.wins(part, telling);
      }
      if (hope <= best) continue;
      best = hope;
      if (layouts.length === this.layoutCount) this.bestSpot = this.spots[cell];
    }
    this.solved.set(key, best);
    return best;
  }

  private split(layouts: number[], cell: number): (number[] | undefined)[] {
    const parts = new Array<number[] | undefined>(BLAST);
    for (const layout of layouts) {
      const number = this.shows[cell * MAX_ENDGAME_LAYOUTS + layout];
      if (number === BLAST) continue;
      parts[number] ??= [];
      parts[number].push(layout);
    }
    this.work += 4 * layouts.length + 40;
    return parts;
  }
}

/** The dig that wins most often, where the search ends within its budget and any dig tells something. */
export function searchEndgame(counter: LayoutCounter, knowledge: Knowledge): number | undefined {
  if (knowledge.unknownCount > MAX_CELLS) return undefined;
  // The counter's order along the frontier meets dead ends early.
  const count = counter.count(knowledge, knowledge.liveNumbers());
  const frontier = typeof count === 'string' ? [] : count.spots;
  const spots = [...new Set([...frontier, ...knowledge.spotsIn(UNKNOWN)])];
  const endgame = new Endgame(knowledge, spots);
  endgame.list(0, knowledge.minesLeft);
  endgame.wins([...Array(endgame.layoutCount).keys()], [...spots.keys()]);
  return endgame.work <= WORK_BUDGET && endgame.bestSpot !== NO_SPOT ? endgame.bestSpot : undefined;
}
