import { clamp } from '../../../../core/clamp.ts';
import { ACROSS, DOWNWARD, headingBetween, NOWHERE } from '../../rules/geometry.ts';
import type { State } from '../../rules/rules.ts';

// Lengths are in cells. A place on the snake is its distance from the middle of the head's cell, along the body.
const GIRTH = 0.36;
const TIP = 0.17;
const LONGEST_TAPER = 5;
/** The last cell that the markings reach. */
export const MARKED = 8;
const BULGE = { swell: 0.15, reach: 1.1, speed: 1.7, fadesBy: 40 };
/** The first step has nowhere to come from, so the snake waits a little short of its cells and sets off at once. */
const FIRST_PROGRESS = 0.75;

/** Whole cells, the right and bottom ends excluded. */
export interface Area {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Segments, both included, that lie side by side on the field: no rim or portal comes between them. */
export type Stretch = [first: number, last: number];

export interface Point {
  x: number;
  y: number;
  /** The way that the body runs here, towards the head. */
  angle: number;
}

/**
 * A snake as a smooth line. It glides into the cells that the rules have already given it, so a turn never has to
 * be guessed, and is taken where the head is seen to arrive.
 */
export class Shape {
  readonly cells: Uint16Array;
  head = 0;
  tail = 0;
  progress = 1;
  private bulges: number[] = [];
  private readonly headings: Record<number, number> = {};

  constructor(readonly state: State) {
    const { body, vacated } = state;
    this.cells = new Uint16Array(body.length + Number(vacated !== NOWHERE)).fill(vacated);
    this.cells.set(body);
  }

  /** Puts the snake `progress` of the way through its step. */
  pose(progress: number): this {
    const { body, vacated, halt, steps, meals, status, duel } = this.state;
    const stepped = status === 'ready' || duel?.count ? 0 : progress;
    this.progress = halt ? 1 : steps === 0 ? FIRST_PROGRESS + stepped * (1 - FIRST_PROGRESS) : progress;
    this.head = 1 - this.progress;
    this.tail = body.length - 1 + (vacated === NOWHERE ? 0 : halt ? 1 - progress : this.head);
    this.bulges = (status === 'playing' && !halt ? meals : [])
      .map((meal) => this.head + (steps - meal - this.head) * BULGE.speed)
      .filter((place) => place < Math.min(BULGE.fadesBy, this.tail + BULGE.reach));
    return this;
  }

  /** The way that the snake moved into a segment's cell. */
  headingInto(segment: number): number {
    const { cells } = this;
    const known = clamp(segment, 0, cells.length - 2);
    this.headings[known] ??= headingBetween(this.state.field, cells[known + 1], cells[known]);
    return this.headings[known];
  }

  /** Straight, and clear of any bulge. */
  isPlain(segment: number): boolean {
    const isSwollen = this.bulges.some((bulge) => Math.abs(bulge - segment) < BULGE.reach + 0.5);
    return !isSwollen && this.headingInto(segment) === this.headingInto(segment - 1);
  }

  /** Past either end of a stretch the line runs straight on, off the field or into a portal. */
  pointAt(place: number, [first, last]: Stretch): Point {
    const segment = clamp(Math.round(place), first, last);
    const cell = this.cells[segment];
    const { width } = this.state.field;
    const into = this.headingInto(segment);
    const out = this.headingInto(segment - 1);
    // A corner rounds off as the head leaves it, and sharpens as the tail arrives, so neither end ever jumps.
    const bend = Math.max(0.001, Math.min(0.5, segment - this.head, this.tail - segment));
    const offset = place - segment;
    const share = clamp((offset + bend) / (2 * bend), 0, 1);
    const ahead = Math.max(-offset, bend * (1 - share) ** 2);
    const behind = Math.max(offset, bend * share ** 2);
    return {
      x: (cell % width) + 0.5 + ACROSS[out] * ahead - ACROSS[into] * behind,
      y: Math.floor(cell / width) + 0.5 + DOWNWARD[out] * ahead - DOWNWARD[into] * behind,
      angle: Math.atan2(
        DOWNWARD[out] * (1 - share) + DOWNWARD[into] * share,
        ACROSS[out] * (1 - share) + ACROSS[into] * share,
      ),
    };
  }

  radiusAt(place: number): number {
    const thinning = Math.max(0, 1 - (this.tail - place) / Math.min(LONGEST_TAPER, this.tail - this.head));
    let swell = 0;
    for (const bulge of this.bulges) {
      const nearness = Math.max(0, 1 - ((place - bulge) / BULGE.reach) ** 2);
      swell = Math.max(swell, nearness ** 2 * (1 - bulge / BULGE.fadesBy));
    }
    return GIRTH - (GIRTH - TIP) * thinning ** 1.6 + BULGE.swell * swell;
  }

  /** The parts of the body that lie in an area. */
  stretchesIn({ left, top, right, bottom }: Area): Stretch[] {
    const { cells } = this;
    const { width } = this.state.field;
    const stretches: Stretch[] = [];
    let open: Stretch | undefined;
    let previousX = 0;
    let previousY = 0;
    for (let segment = 0; segment < cells.length; segment++) {
      const x = cells[segment] % width;
      const y = (cells[segment] - x) / width;
      if (x < left || x >= right || y < top || y >= bottom) open = undefined;
      else if (open && Math.abs(x - previousX) + Math.abs(y - previousY) === 1) open[1] = segment;
      else {
        open = [segment, segment];
        stretches.push(open);
      }
      previousX = x;
      previousY = y;
    }
    return stretches;
  }

  /** The cells whose picture changes as the snake glides. All the rest of a long snake looks still. */
  livelyCells(): Uint16Array[] {
    const spans = [
      [0, MARKED],
      [this.tail - LONGEST_TAPER, this.tail + 1],
    ];
    for (const bulge of this.bulges) spans.push([bulge - 2, bulge + 2]);
    return spans.map(([from, to]) => this.cells.subarray(Math.max(0, from), Math.max(0, to + 1)));
  }
}
