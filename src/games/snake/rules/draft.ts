// A field as a player paints it. Its snake always lies whole on clear ground; all else may be wrong for a while.
import * as v from 'valibot';
import { ACROSS, DOWNWARD, HEADINGS, RIGHT } from './geometry.ts';
import { cellsWith, HEAD_SIGNS, PORTAL_SIGNS, SIGNS } from './layout.ts';
import { type Setup, SPEEDS, sideSchema, whole } from './setup.ts';
import { eachThing, START_LENGTH, type State, stateOf } from './state.ts';
import { fieldWith } from './traits/index.ts';

export const GRASS = '.';
/** As brushes. A portal gets its pair's number as it is painted, and a head the way that it faces. */
export const [PORTAL] = PORTAL_SIGNS;
export const HEAD = HEAD_SIGNS[RIGHT];

export const MIRRORS = ['off', 'across', 'down', 'both'] as const;
export type Mirror = (typeof MIRRORS)[number];

const entriesSchema = v.object({
  width: sideSchema,
  height: sideSchema,
  /** A map's signs, without its slashes. */
  signs: v.pipe(v.string(), v.regex(/^[.#12okGcx^>v<]+$/)),
  wraps: v.boolean(),
  speed: v.picklist(SPEEDS),
  seed: whole(0, 2 ** 32 - 1),
});
export type Draft = v.InferOutput<typeof entriesSchema>;

export const cellsOf = ({ signs }: Draft, wanted: string): number[] => cellsWith({ map: signs }, wanted);

/** Head first. Undefined where it would not lie on the field. */
function bodyAt({ width, height }: Draft, head: number, heading: number): number[] | undefined {
  const back = START_LENGTH - 1;
  const [x, y] = [(head % width) - back * ACROSS[heading], Math.floor(head / width) - back * DOWNWARD[heading]];
  if (x < 0 || y < 0 || x >= width || y >= height) return undefined;
  return Array.from(
    { length: START_LENGTH },
    (_, index) => head - index * (DOWNWARD[heading] * width + ACROSS[heading]),
  );
}

export function snakeOf(draft: Draft): { body: number[]; heading: number } {
  const [head] = cellsOf(draft, HEAD_SIGNS);
  const heading = HEAD_SIGNS.indexOf(draft.signs[head]);
  return { body: bodyAt(draft, head, heading) ?? [], heading };
}

function isWhole(draft: Draft): boolean {
  if (draft.signs.length !== draft.width * draft.height || cellsOf(draft, HEAD_SIGNS).length !== 1) return false;
  const [head, ...rest] = snakeOf(draft).body;
  const hasFewPortals = PORTAL_SIGNS.every((sign) => cellsOf(draft, sign).length <= 2);
  return head !== undefined && hasFewPortals && rest.every((cell) => draft.signs[cell] === GRASS);
}

export const draftSchema = v.pipe(entriesSchema, v.check(isWhole));

function withSign(draft: Draft, cells: readonly number[], sign: string): Draft {
  const signs = [...draft.signs];
  for (const cell of cells) signs[cell] = sign;
  return { ...draft, signs: signs.join('') };
}

/** On its own head it turns the snake. Undefined where the snake has no room to face any way. */
function withHead(draft: Draft, head: number): Draft | undefined {
  const { body, heading } = snakeOf(draft);
  const bare = withSign(draft, body, GRASS);
  const ways = HEADINGS.map((turn) => (heading + turn + Number(head === body[0])) % HEADINGS.length);
  const way = ways.find((each) => bodyAt(bare, head, each)?.every((cell) => bare.signs[cell] === GRASS));
  return way === undefined ? undefined : withSign(bare, [head], HEAD_SIGNS[way]);
}

/** It joins the first pair that lacks one. Undefined where both are whole. */
function withPortal(draft: Draft, cell: number): Draft | undefined {
  const counts = PORTAL_SIGNS.map((sign) => cellsOf(draft, sign).length);
  const pair = counts.includes(1) ? counts.indexOf(1) : counts.indexOf(0);
  return pair < 0 ? undefined : withSign(draft, [cell], PORTAL_SIGNS[pair]);
}

/** A field's only pair is its first, and so looks here as it will in play. */
const renumbered = (draft: Draft): Draft =>
  draft.signs.includes(PORTAL) ? draft : withSign(draft, cellsOf(draft, PORTAL_SIGNS[1]), PORTAL);

function mirrored({ width, height }: Draft, cells: Iterable<number>, mirror: Mirror): number[] {
  const images = [...cells].flatMap((cell) => {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    const columns = mirror === 'across' || mirror === 'both' ? [x, width - 1 - x] : [x];
    const rows = mirror === 'down' || mirror === 'both' ? [y, height - 1 - y] : [y];
    return rows.flatMap((row) => columns.map((column) => row * width + column));
  });
  return [...new Set(images)];
}

/**
 * After a stroke. The snake and a portal go where it ends, and a tap on what the brush paints takes that away.
 * Undefined where the snake has no room, or there are portals enough.
 */
export function painted(draft: Draft, stroke: readonly number[], sign: string, mirror: Mirror): Draft | undefined {
  const last = stroke.slice(-1);
  if (sign === HEAD) return withHead(draft, last[0]);
  const { body } = snakeOf(draft);
  const cells = mirrored(draft, sign === PORTAL ? last : stroke, mirror).filter((cell) => !body.includes(cell));
  const own = sign === PORTAL ? PORTAL_SIGNS : [sign];
  if (stroke.length === 1 && own.includes(draft.signs[last[0]])) {
    const same = cells.filter((cell) => own.includes(draft.signs[cell]));
    return renumbered(withSign(draft, same, GRASS));
  }
  if (sign !== PORTAL) return renumbered(withSign(draft, cells, sign));
  const fresh = cells.filter((cell) => !own.includes(draft.signs[cell]));
  const next = fresh.reduce((latest, cell) => withPortal(latest, cell) ?? latest, draft);
  return next === draft && fresh.length > 0 ? undefined : next;
}

/** Keeps what is at the top left. A snake that is cut off starts where it does on any field. */
export function resized(draft: Draft, { width, height }: Pick<Draft, 'width' | 'height'>): Draft {
  const rowAt = (y: number): string => draft.signs.slice(y * draft.width, (y + 1) * draft.width);
  const signs = Array.from({ length: height }, (_, y) => rowAt(y).slice(0, width).padEnd(width, GRASS)).join('');
  const sized = renumbered({ ...draft, width, height, signs });
  if (isWhole(sized)) return sized;
  const head = (height >> 1) * width + START_LENGTH;
  const cleared = withSign(sized, [...cellsOf(sized, HEAD_SIGNS), ...(bodyAt(sized, head, RIGHT) ?? [])], GRASS);
  return renumbered(withSign(cleared, [head], HEAD));
}

export const blankDraft = (terms: Omit<Draft, 'signs'>): Draft => resized({ ...terms, signs: '' }, terms);

/** A race for the apples that are painted. The rules accept it where the draft has no flaw. */
export function setupOf(draft: Draft): Setup {
  const { width, height, signs, wraps, speed, seed } = draft;
  const map = signs.match(new RegExp(`.{${width}}`, 'g'))?.join('/');
  const goal = cellsOf(draft, SIGNS.food).length;
  return { mode: wraps ? 'wrap' : 'classic', width, height, speed, seed, map, goal, isUpright: true };
}

export function draftOf({ mode, width, height, speed, seed, map = '' }: Setup): Draft {
  const draft = { width, height, speed, seed, wraps: mode === 'wrap', signs: map.replaceAll('/', '') };
  return resized(draft, draft);
}

/** As it is painted, whatever the rules would say. A portal without a twin leads to itself. */
export function stateOfDraft(draft: Draft): State {
  const pairs = PORTAL_SIGNS.map((sign) => cellsOf(draft, sign));
  const portals = pairs.flatMap(([one, twin = one]) => (one === undefined ? [] : [one, twin]));
  const { body, heading } = snakeOf(draft);
  const things = eachThing((thing) => cellsOf(draft, SIGNS[thing]));
  return stateOf(fieldWith(setupOf(draft), portals), body, heading, things);
}
