import type { Job } from '../../../core/job.ts';
import { cellDistance, solvedTiles, type Tiles } from '../rules/geometry.ts';
import { HOPS, orderOf, RANKS } from './orders.ts';
import { measureDistances } from './pattern-flood.ts';
import { buildGraph, type PatternGraph } from './pattern-graph.ts';

/** A pattern database: the fewest moves of its own tiles that bring them home. */
export interface Pattern {
  members: readonly number[];
  /** Where in the table the node of this position is. */
  nodeAt(tiles: Tiles): number;
}

/**
 * Patterns that cover all tiles, so that their distances add up. A move changes a distance by exactly one, and
 * the distance's twos bit tells which way, so one bit a state is all that the table holds. A node's edges lie from
 * its place in the table upwards, and its bits below.
 */
export interface Partition {
  size: number;
  patterns: readonly Pattern[];
  table: Int32Array;
}

// By size, row by row: tiles with the same letter share a pattern.
const LAYOUTS: Record<number, string> = {
  4: 'abbb aacc aacc acc',
  5: 'aaaab ccddb ccddb eeffb eeff',
};

/** A pattern's state in one word: its node's place (a multiple of 4), its order, and its distance modulo 4. */
function pack(table: Int32Array, node: number, order: number, parity: number): number {
  const twos = (table[node - 1 - (order >> 5)] >> order) & 1;
  return (node << 10) | (order << 2) | (twos << 1) | parity;
}

const edgeOf = (table: Int32Array, state: number, member: number, direction: number): number =>
  table[((state >> 12) + RANKS[((state & 4092) << 1) | member]) * 4 + direction];

export function slideMember(table: Int32Array, state: number, member: number, direction: number): number {
  const edge = edgeOf(table, state, member, direction);
  return pack(table, edge >> 6, HOPS[((edge & 63) << 10) | ((state >> 2) & 1023)], ~state & 1);
}

/** 1 or -1. */
export const distanceChange = (before: number, after: number): number => 1 - (((before + 1) ^ after) & 2);

export function stateOf({ size, table }: Partition, { members, nodeAt }: Pattern, tiles: Tiles): number {
  const order = orderOf(tiles.map((tile) => members.indexOf(tile)).filter((member) => member >= 0));
  const manhattan = members.reduce((sum, tile) => sum + cellDistance(size, tiles.indexOf(tile), tile - 1), 0);
  return pack(table, nodeAt(tiles), order, manhattan & 1);
}

/** The table holds only changes of distance, so the distance itself is found by walking downhill to the end. */
export function distanceOf(table: Int32Array, pattern: Pattern, state: number): number {
  for (let move = 0; move < pattern.members.length * 4; move++) {
    if (edgeOf(table, state, move >> 2, move & 3) < 0) continue;
    const next = slideMember(table, state, move >> 2, move & 3);
    if (distanceChange(state, next) < 0) return 1 + distanceOf(table, pattern, next);
  }
  return 0;
}

const blockWords = ({ nodeWords, tileCount }: PatternGraph): number => ((nodeWords + 3) & ~3) + tileCount * 4;

function* addPattern(
  table: Int32Array,
  start: number,
  size: number,
  graph: PatternGraph,
  members: number[],
): Job<Pattern> {
  const { edges, nodeWords, nodeCount } = graph;
  const edgeCount = members.length * 4;
  const stride = blockWords(graph);
  const first = start + stride - edgeCount;
  const nodeOf = (tiles: Tiles): number =>
    graph.nodeOf(
      members.reduce((cells, tile) => cells | (1 << tiles.indexOf(tile)), 0),
      tiles.indexOf(0),
    );
  const twos = yield* measureDistances(graph, nodeOf(solvedTiles(size)));
  for (let node = 0; node < nodeCount; node++) {
    const at = first + node * stride;
    for (let word = 0; word < nodeWords; word++) table[at - 1 - word] = twos[node * nodeWords + word];
    for (let index = 0; index < edgeCount; index++) {
      const edge = edges[node * edgeCount + index];
      table[at + index] = edge < 0 ? edge : ((first + (edge >> 6) * stride) << 6) | (edge & 63);
    }
    if (node % 4096 === 0) yield;
  }
  return { members, nodeAt: (tiles) => first + nodeOf(tiles) * stride };
}

function* buildPartition(size: number): Job<Partition> {
  const letters = [...LAYOUTS[size].replaceAll(' ', '')];
  const groups = [...new Set(letters)].map((letter) =>
    letters.flatMap((other, home) => (other === letter ? [home + 1] : [])),
  );
  const graphs: PatternGraph[] = [];
  const starts = [0];
  for (const [index, { length }] of groups.entries()) {
    graphs[length] ??= yield* buildGraph(size, length);
    starts.push(starts[index] + graphs[length].nodeCount * blockWords(graphs[length]));
  }
  const table = new Int32Array(starts[groups.length]);
  const patterns: Pattern[] = [];
  for (const [index, members] of groups.entries()) {
    patterns.push(yield* addPattern(table, starts[index], size, graphs[members.length], members));
  }
  return { size, patterns, table };
}

const builds: Job<Partition>[] = [];
const built: Partition[] = [];

/** The tables for 4×4 or 5×5. All jobs drive one build, so whichever is alive carries on where another stopped. */
export function* partitionFor(size: number): Job<Partition> {
  builds[size] ??= buildPartition(size);
  while (!built[size]) {
    // Not `yield*`, which would end the shared build when this job is ended.
    const slice = builds[size].next();
    if (slice.done) built[size] = slice.value;
    else yield;
  }
  return built[size];
}
