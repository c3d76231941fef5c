import { clamp } from '../../../../core/clamp.ts';
import { type Field, touching } from '../../rules/geometry.ts';
import { leadersOf, MOST_COMPARED } from './alike.ts';
import { type Glimpse, showsNumber } from './glimpse.ts';
import { SHAPES, type Shape } from './network.ts';
import { type Look, type Reading, SIGNS, type Sign } from './reading.ts';
import { meanRim, nearestRim, type Rim, rimDistance, rimOf, SAME_RIM } from './rim.ts';
import { Naming } from './settle.ts';

/** No sign is ever ruled out by the picture alone. */
const LEAST_CHANCE = 1e-4;
const [ZERO, COVERED, MINE] = [SIGNS.indexOf('0'), SIGNS.indexOf('?'), SIGNS.indexOf('*')];

/** Rims differ by this much for no reason. */
const GRAIN = 1.5;

/** How much it speaks for zeros that cells are so many times further from covers than from open cells. */
const leanOf = (ratio: number): number => clamp(3 * Math.log(ratio), -5, 5);

function costsOf({ chances, shape: likeliest }: Glimpse): number[] {
  const of = (shape: Shape): number => chances[SHAPES.indexOf(shape)];
  // A ring may be a zero or a pattern, and anything may be under the pointer.
  const bare = of('blank') + 0.3 * of('other');
  const extra: Partial<Record<Sign, number>> = { 0: bare, '?': bare + 0.1 * of('0') };
  const costs = SIGNS.map((sign) => -Math.log(of(sign) + (extra[sign] ?? 0.05 * of('other')) + LEAST_CHANCE));
  return likeliest === 'blank' ? costs.with(ZERO, costs[COVERED]) : costs;
}

/** For each cell, the first of those that it is joined to by neighbours. */
function areasOf(field: Field, areJoined: (cell: number, other: number) => boolean): number[] {
  const areas: number[] = Array(field.width * field.height).fill(-1);
  for (let first = 0; first < areas.length; first++) {
    if (areas[first] >= 0) continue;
    areas[first] = first;
    const reached = [first];
    for (const cell of reached) {
      for (const other of touching(field, cell)) {
        if (areas[other] >= 0 || !areJoined(cell, other)) continue;
        areas[other] = first;
        reached.push(other);
      }
    }
  }
  return areas;
}

/** The cells of each key. */
function gather(cells: number[], keyOf: (cell: number) => string | number): number[][] {
  const sets = new Map<string | number, number[]>();
  for (const cell of cells) {
    const key = keyOf(cell);
    if (!sets.has(key)) sets.set(key, []);
    sets.get(key)?.push(cell);
  }
  return [...sets.values()];
}

function asLooks(sets: number[][], costs: number[][]): Pick<Reading, 'groups' | 'looks'> {
  const groups: number[] = Array(costs.length);
  const looks = sets.map((cells, group): Look => {
    for (const cell of cells) groups[cell] = group;
    return { costs: SIGNS.map((_, sign) => cells.reduce((sum, cell) => sum + costs[cell][sign], 0)) };
  });
  return { groups, looks };
}

/**
 * Groups and names the cells. No picture says by itself whether a blank cell is covered or an open zero. But blank cells
 * that touch are all the one or all the other, so the rules name each area, and the clear cases then name their like.
 */
export function nameCells(field: Field, glimpses: Glimpse[]): Pick<Reading, 'groups' | 'looks' | 'signs'> {
  const cells = [...glimpses.keys()];
  const rims = glimpses.map(rimOf);
  const rimOfAll = (set: number[]): Rim => meanRim(set.map((cell) => rims[cell]));
  const leaders = leadersOf(glimpses, rims);
  const isBlank = (cell: number): boolean => glimpses[cell].shape === 'blank';
  const numbers = cells.filter((cell) => showsNumber(glimpses[cell]));
  // Apart by their colour, as on a chequered board.
  const numberRims = gather(numbers, (cell) => glimpses[cell].face.map((value) => value >> 3).join())
    .map(rimOfAll)
    .slice(0, MOST_COMPARED);
  const seemsOpen = cells.map((cell) => isBlank(cell) && nearestRim(rims[cell], numberRims) < SAME_RIM);
  const touch = (cell: number, other: number): boolean => isBlank(cell) && isBlank(other);
  // A number too faint to be seen would join zeros to covers.
  const match = (cell: number, other: number): boolean =>
    seemsOpen[cell] === seemsOpen[other] || rimDistance(rims[cell], rims[other]) < 2 * SAME_RIM;
  const wholeAreas = areasOf(field, touch);
  const areas = areasOf(field, (cell, other) => touch(cell, other) && match(cell, other));

  // A blank cell like no other may be a sign that was missed, such as the mine that went off.
  const isOdd = (cell: number): boolean =>
    isBlank(cell) &&
    leaders[cell] === cell &&
    rims.every((rim, other) => other === cell || rimDistance(rim, rims[cell]) > 4 * SAME_RIM);
  const seen = glimpses.map((glimpse, cell) => {
    const costs = costsOf(glimpse);
    return isOdd(cell) ? costs.with(MINE, Math.min(costs[MINE], costs[COVERED] + 2)) : costs;
  });
  /** `lean` is positive where a set of blank cells looks open. Cells that look alike err alike, so many count as few. */
  function leaning(sets: number[][], lean: (set: number[]) => number): number[][] {
    const costs = seen.map((own) => [...own]);
    for (const set of sets.filter(([cell]) => isBlank(cell))) {
      const each = lean(set) / Math.sqrt(set.length);
      for (const cell of set) costs[cell][each > 0 ? COVERED : ZERO] += Math.abs(each);
    }
    return costs;
  }
  function settle(sets: number[][], costs: number[][], signs?: Sign[]): Sign[] {
    const { groups, looks } = asLooks(sets, costs);
    return new Naming(field, groups, looks, signs).settle().signs;
  }

  // Any area can be covers. One that can be zeros almost always is, and those most like the numbers' cells go first.
  const unlikeness = (set: number[]): number => nearestRim(rimOfAll(set), numberRims) + GRAIN;
  const sizeable = gather(cells, (cell) => areas[cell]).filter((set) => set.length > 3);
  const mostUnlike = Math.max(GRAIN, ...sizeable.map(unlikeness));
  const likeness = (set: number[]): number =>
    Math.max(6 / unlikeness(set) / Math.sqrt(set.length), leanOf(mostUnlike / unlikeness(set) / 1.5));
  let first = glimpses.map(({ shape }): Sign => (shape === 'blank' || shape === 'other' ? '?' : shape));
  for (const areaOf of [wholeAreas, areas]) {
    const sets = gather(cells, (cell) => (isBlank(cell) ? areaOf[cell] : leaders[cell]));
    first = settle(sets, leaning(sets, likeness), first);
  }

  const parts = gather(cells, (cell) => (isBlank(cell) ? `${leaders[cell]} ${areas[cell]}` : leaders[cell]));
  const named = (sign: Sign): number[][] => parts.filter(([cell]) => isBlank(cell) && first[cell] === sign);
  const largest = (sets: number[][]): Rim[] =>
    sets
      .toSorted((one, other) => other.length - one.length)
      .slice(0, MOST_COMPARED)
      .map(rimOfAll);
  const coveredRims = largest([...named('?'), ...parts.filter(([cell]) => first[cell] === 'F')]).filter(
    (rim) => nearestRim(rim, numberRims) > SAME_RIM / 2,
  );
  const zeroRims = largest(named('0').filter((set) => set.length > 3)).filter(
    (rim) => nearestRim(rim, coveredRims) > SAME_RIM,
  );
  const costs = leaning(parts, (set) => {
    if (coveredRims.length === 0) return 0.2;
    const rim = rimOfAll(set);
    return leanOf((nearestRim(rim, coveredRims) + GRAIN) / (nearestRim(rim, [...numberRims, ...zeroRims]) + GRAIN));
  });
  const signs = settle(parts, costs, first);
  const alike = gather(cells, (cell) => `${leaders[cell]} ${signs[cell]}`);
  return { ...asLooks(alike, costs), signs };
}
