import type { Job } from '../../../../core/job.ts';
import type { Shape } from '../../rules/geometry.ts';
import { lowestBit, sourceTable } from '../cells.ts';
import { countOrders, hopOf } from '../orders.ts';

const NODES_PER_SLICE = 512;

/**
 * How a few marked tiles move among unmarked ones. Their state is a node (the cells that they fill and the region
 * that the gap is shut in) and their order on those cells.
 */
export interface PatternGraph {
  tileCount: number;
  nodeCount: number;
  orderCount: number;
  /** The words that a bit for each order takes. */
  nodeWords: number;
  nodeOf(filled: number, gap: number): number;
  /** At `(node * tileCount + rank) * 4 + direction`: `packEdge(next node, hop)`, or -1 for an impossible move. */
  edges: Int32Array;
}

export const packEdge = (node: number, hop: number): number => (node << 6) | hop;
export const nodeOfEdge = (edge: number): number => edge >> 6;
export const hopOfEdge = (edge: number): number => edge & 63;

function countBits(bits: number): number {
  let count = 0;
  for (let rest = bits; rest; rest &= rest - 1) count++;
  return count;
}

export function* buildGraph(shape: Shape, tileCount: number): Job<PatternGraph> {
  const { width, height } = shape;
  // Sets of cells, a bit for each.
  const board = (1 << (width * height)) - 1;
  let leftColumn = 0;
  for (let row = 0; row < height; row++) leftColumn |= 1 << (row * width);
  const fillings: number[] = [];
  const regions: number[] = [];
  const nodeIds = new Map<number, number>();
  function nodeOf(filled: number, gap: number): number {
    let region = 1 << gap;
    for (let before = 0; region !== before; ) {
      before = region;
      const sideways = ((region << 1) & ~leftColumn) | ((region & ~leftColumn) >> 1);
      region = (region | sideways | (region << width) | (region >> width)) & board & ~filled;
    }
    // Regions do not overlap, so one cell names each.
    const key = filled * 32 + Math.clz32(region);
    const known = nodeIds.get(key);
    if (known !== undefined) return known;
    nodeIds.set(key, fillings.length);
    regions.push(region);
    fillings.push(filled);
    return fillings.length - 1;
  }

  const sources = sourceTable(shape);
  const edges: number[] = [];
  nodeOf((1 << tileCount) - 1, tileCount);
  for (let node = 0; node < fillings.length; node++) {
    const filled = fillings[node];
    for (let rest = filled, rank = 0; rest; rest &= rest - 1, rank++) {
      const cell = lowestBit(rest);
      for (let direction = 0; direction < 4; direction++) {
        // The cell that the opposite move would take a tile from is the one that this move takes it to.
        const target = sources[cell * 4 + (direction ^ 1)];
        if (target >= 0 && (regions[node] >> target) & 1) {
          const next = filled ^ (1 << cell) ^ (1 << target);
          const newRank = countBits(next & ((1 << target) - 1));
          edges.push(packEdge(nodeOf(next, cell), hopOf(rank, newRank)));
        } else edges.push(-1);
      }
    }
    if (node % NODES_PER_SLICE === 0) yield;
  }
  const orderCount = countOrders(tileCount);
  const nodeWords = (orderCount + 31) >> 5;
  return { tileCount, nodeCount: fillings.length, orderCount, nodeWords, nodeOf, edges: new Int32Array(edges) };
}
