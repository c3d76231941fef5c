import { clamp } from '../../../../core/clamp.ts';
import { ACROSS, DOWNWARD, headingBetween, NOWHERE } from '../../rules/geometry.ts';
import type { State } from '../../rules/rules.ts';
import { type Area, areaOf, SPILL, touches } from './area.ts';

// Lengths are in cells. A place on the snake is its distance from the middle of the head's cell, along the body.
const GIRTH = 0.36;
const TIP = 0.17;
const LONGEST_TAPER = 5;
/** The last cell that the markings reach. */
export const MARKED = 8;
const BULGE = { swell: 0.15, reach: 1.1, speed: 1.7, fadesBy: 40 };
/** How far beyond its cell the tongue reaches, and the body where it runs into a portal. */
const REACH = { head: 0.35, portal: 0.5 };
/** The first step has nowhere to come from, so the snake waits a little short of its cells and sets off at once. */
const FIRST_PROGRESS = 0.75;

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
  /** In segments, with the cell that the tail is leaving. */
  readonly length: number;
  head = 0;
  tail = 0;
  progress = 1;
  private bulges: number[] = [];
  /** The steps since each meal that still shows. */
  private readonly digesting: number[];
  /** The segments that a bulge comes to in the course of the step. */
  private readonly swollen: number[] = [];
  private readonly headings: Record<number, number> = {};

  constructor(readonly state: State) {
    const { body, vacated, halt, steps, meals, status } = state;
    this.length = body.length + Number(vacated !== NOWHERE);
    const { speed, reach, fadesBy } = BULGE;
    this.digesting = (status === 'playing' && !halt ? meals : [])
      .map((meal) => steps - meal)
      .filter((age) => 1 + (age - 1) * speed < fadesBy);
    for (const age of this.digesting) {
      const last = Math.round(age * speed + reach);
      for (let segment = Math.round(1 + (age - 1) * speed - reach); segment <= last; segment++)
        this.swollen.push(segment);
    }
  }

  /** Puts the snake `progress` of the way through its step. */
  pose(progress: number): this {
    const { body, vacated, halt, steps, status, duel } = this.state;
    const stepped = status === 'ready' || duel?.count ? 0 : progress;
    this.progress = halt ? 1 : steps === 0 ? FIRST_PROGRESS + stepped * (1 - FIRST_PROGRESS) : progress;
    this.head = 1 - this.progress;
    this.tail = body.length - 1 + (vacated === NOWHERE ? 0 : halt ? 1 - progress : this.head);
    this.bulges = this.digesting
      .map((age) => this.head + (age - this.head) * BULGE.speed)
      .filter((place) => place < BULGE.fadesBy);
    return this;
  }

  /** The way that the snake moved into a segment's cell. */
  headingInto(segment: number): number {
    const known = clamp(segment, 0, this.length - 2);
    this.headings[known] ??= headingBetween(this.state.field, this.cellOf(known + 1), this.cellOf(known));
    return this.headings[known];
  }

  /** Straight, and clear of any bulge. */
  isPlain(segment: number): boolean {
    return this.headingInto(segment) === this.headingInto(segment - 1) && !this.swollen.includes(segment);
  }

  /** Plain, and before the tail thins. */
  isEven(segment: number): boolean {
    return segment < this.tail - LONGEST_TAPER - 1 && this.isPlain(segment);
  }

  /** For a place in a stretch or just beyond. Where that ends in a leap, the line runs straight on, off the field or into a portal. */
  pointAt(place: number, [first, last]: Stretch): Point {
    let segment = clamp(Math.round(place), 0, this.length - 1);
    if (segment < first && this.leapsTo(first - 1)) segment = first;
    if (segment > last && this.leapsTo(last)) segment = last;
    const cell = this.cellOf(segment);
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

  /** The parts of the body that show in an area. */
  stretchesIn(area: Area): Stretch[] {
    const { field } = this.state;
    const stretches: Stretch[] = [];
    let open: Stretch | undefined;
    for (let segment = 0; segment < this.length; segment++) {
      const cell = this.cellOf(segment);
      if (!touches(field, cell, REACH.portal, area) || !touches(field, cell, this.reachOf(segment), area))
        open = undefined;
      else if (open && !this.leapsTo(segment - 1)) open[1] = segment;
      else {
        open = [segment, segment];
        stretches.push(open);
      }
    }
    return stretches;
  }

  /** Where the picture changes in the course of the step. All the rest of a long snake looks still. */
  livelyAreas(): Area[] {
    const { field, body } = this.state;
    const areas: Area[] = [];
    const add = (segment: number): void => {
      if (segment >= 0 && segment < this.length) areas.push(areaOf(field, this.cellOf(segment), this.reachOf(segment)));
    };
    for (let segment = 0; segment <= MARKED; segment++) add(segment);
    for (const segment of this.swollen) if (segment > MARKED) add(segment);
    for (let segment = Math.max(MARKED + 1, body.length - 1 - LONGEST_TAPER); segment < this.length; segment++)
      add(segment);
    return areas;
  }

  private cellOf(segment: number): number {
    const { body, vacated } = this.state;
    return segment < body.length ? body[segment] : vacated;
  }

  /** Whether the rim or a portal comes between a segment and the one behind it. */
  private leapsTo(segment: number): boolean {
    const { width } = this.state.field;
    if (segment < 0 || segment >= this.length - 1) return false;
    const cell = this.cellOf(segment);
    const behind = this.cellOf(segment + 1);
    const apart = Math.abs(cell - behind);
    return apart !== width && (apart > 1 || Math.max(cell, behind) % width === 0);
  }

  private reachOf(segment: number): number {
    if (this.state.field.portals.length > 0 && (this.leapsTo(segment) || this.leapsTo(segment - 1)))
      return REACH.portal;
    if (segment <= 1) return REACH.head;
    return this.swollen.includes(segment) ? SPILL : 0;
  }
}
