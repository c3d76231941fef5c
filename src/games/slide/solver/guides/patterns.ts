import type { Job } from '../../../../core/job.ts';
import { cellDistance, type Shape, solvedBoard, type Tiles } from '../../rules/geometry.ts';
import { buildOrderTables, type OrderTables, orderOf } from '../orders.ts';
import { measureDistances } from './pattern-flood.ts';
import { buildGraph, hopOfEdge, nodeOfEdge, type PatternGraph, packEdge } from './pattern-graph.ts';
import { patternGroups } from './pattern-groups.ts';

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
export interface Partition extends OrderTables, Shape {
  patterns: readonly Pattern[];
  table: Int32Array;
}

/** The partitions for a board and for its mirror image. A square's are one and the same. */
export interface Tables {
  own: Partition;
  mirror: Partition;
}

// A pattern's state is one word. From the top: 20 bits for its node's place in the table, which is a multiple of 4
// and so loses nothing in the shift; 10 for its order; and 2 for its distance modulo 4.
const placeIn = (state: number): number => (state >> 12) << 2;
const orderIn = (state: number): number => (state >> 2) & 1023;

function packState(table: Int32Array, place: number, order: number, parity: number): number {
  const twos = (table[place - 1 - (order >> 5)] >> order) & 1;
  return (place << 10) | (order << 2) | (twos << 1) | parity;
}

const edgeOf = (table: Int32Array, ranks: Uint8Array, state: number, member: number, direction: number): number =>
  table[placeIn(state) + ranks[(orderIn(state) << 3) | member] * 4 + direction];

export function slideMember(
  { table, hops, ranks }: Partition,
  state: number,
  member: number,
  direction: number,
): number {
  const edge = edgeOf(table, ranks, state, member, direction);
  const otherParity = ~state & 1;
  return packState(table, nodeOfEdge(edge), hops[(hopOfEdge(edge) << 10) | orderIn(state)], otherParity);
}

/** 1 or -1. Modulo 4, the distance after is either one more than before, or differs from that in its twos bit. */
export const distanceChange = (before: number, after: number): number => 1 - (((before + 1) ^ after) & 2);

export function stateOf({ width, table }: Partition, { members, nodeAt }: Pattern, tiles: Tiles): number {
  const order = orderOf(tiles.map((tile) => members.indexOf(tile)).filter((member) => member >= 0));
  const manhattan = members.reduce((sum, tile) => sum + cellDistance(width, tiles.indexOf(tile), tile - 1), 0);
  return packState(table, nodeAt(tiles), order, manhattan & 1);
}

/** The table holds only changes of distance, so the distance itself is found by walking downhill to the end. */
export function distanceOf(partition: Partition, pattern: Pattern, state: number): number {
  for (let member = 0; member < pattern.members.length; member++) {
    for (let direction = 0; direction < 4; direction++) {
      if (edgeOf(partition.table, partition.ranks, state, member, direction) < 0) continue;
      const next = slideMember(partition, state, member, direction);
      if (distanceChange(state, next) < 0) return 1 + distanceOf(partition, pattern, next);
    }
  }
  return 0;
}

/** A node's share of the table: its bits, rounded up to a multiple of 4 words, and its edges. */
const blockWords = ({ nodeWords, tileCount }: PatternGraph): number => 4 * Math.ceil(nodeWords / 4) + tileCount * 4;

function* addPattern(
  { width, height, table, hops }: Partition,
  start: number,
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
  const twos = yield* measureDistances(graph, hops, nodeOf(solvedBoard({ width, height }).tiles));
  for (let node = 0; node < nodeCount; node++) {
    const at = first + node * stride;
    for (let word = 0; word < nodeWords; word++) table[at - 1 - word] = twos[node * nodeWords + word];
    for (let index = 0; index < edgeCount; index++) {
      const edge = edges[node * edgeCount + index];
      table[at + index] = edge < 0 ? edge : packEdge(first + nodeOfEdge(edge) * stride, hopOfEdge(edge));
    }
    if (node % 4096 === 0) yield;
  }
  return { members, nodeAt: (tiles) => first + nodeOf(tiles) * stride };
}

export function* buildPartition(shape: Shape): Job<Partition> {
  const groups = patternGroups(shape);
  const { hops, ranks } = yield* buildOrderTables(Math.max(...groups.map(({ length }) => length)));
  const graphs: PatternGraph[] = [];
  const starts = [0];
  for (const [index, { length }] of groups.entries()) {
    graphs[length] ??= yield* buildGraph(shape, length);
    starts.push(starts[index] + graphs[length].nodeCount * blockWords(graphs[length]));
  }
  const table = new Int32Array(starts[groups.length]);
  const patterns: Pattern[] = [];
  const partition = { width: shape.width, height: shape.height, patterns, table, hops, ranks };
  for (const [index, members] of groups.entries()) {
    patterns.push(yield* addPattern(partition, starts[index], graphs[members.length], members));
  }
  return partition;
}
