import type { Job } from '../../../../core/job.ts';
import { lowestBit } from '../cells.ts';
import { keepsRank } from '../orders.ts';
import { hopOfEdge, nodeOfEdge, type PatternGraph } from './pattern-graph.ts';

const STATES_PER_SLICE = 500_000;

/** A breadth-first search over sets of bits, in which all the orders of a node move together. */
class Flood {
  /** For each node, a bit for each order: the twos bit of its distance, and whether it has one yet. */
  readonly twos: Int32Array;
  readonly reached: Int32Array;
  private readonly graph: PatternGraph;
  private readonly hops: Uint16Array;
  private readonly expanded: Int32Array;
  private readonly freshBits: Int32Array;
  private readonly freshOrders: Uint16Array;

  constructor(graph: PatternGraph, hops: Uint16Array) {
    this.graph = graph;
    this.hops = hops;
    this.twos = new Int32Array(graph.nodeCount * graph.nodeWords);
    this.reached = this.twos.slice();
    this.expanded = this.twos.slice();
    this.freshBits = new Int32Array(graph.nodeWords);
    this.freshOrders = new Uint16Array(graph.orderCount);
  }

  /** No edge joins two nodes that are due at the same depth, so all that is new in this one is of that depth. */
  expand(node: number, depth: number, dueNext: Uint8Array): void {
    const { hops, twos, reached, expanded, freshBits, freshOrders } = this;
    const { edges, tileCount, nodeWords } = this.graph;
    let count = 0;
    for (let word = 0, at = node * nodeWords; word < nodeWords; word++, at++) {
      const fresh = reached[at] & ~expanded[at];
      freshBits[word] = fresh;
      expanded[at] |= fresh;
      if (depth & 2) twos[at] |= fresh;
      for (let rest = fresh; rest; rest &= rest - 1) freshOrders[count++] = word * 32 + lowestBit(rest);
    }
    if (count === 0) return;
    for (let index = node * tileCount * 4; index < (node + 1) * tileCount * 4; index++) {
      const edge = edges[index];
      if (edge < 0) continue;
      const first = nodeOfEdge(edge) * nodeWords;
      dueNext[nodeOfEdge(edge)] = 1;
      if (keepsRank(hopOfEdge(edge))) {
        // The tile keeps its rank, so 32 orders move at once.
        for (let word = 0; word < nodeWords; word++) reached[first + word] |= freshBits[word];
        continue;
      }
      const hop = hopOfEdge(edge) << 10;
      for (let each = 0; each < count; each++) {
        const order = hops[hop | freshOrders[each]];
        reached[first + (order >> 5)] |= 1 << order;
      }
    }
  }
}

/** The twos bit of every state's distance from home, `nodeWords` words a node. */
export function* measureDistances(graph: PatternGraph, hops: Uint16Array, homeNode: number): Job<Int32Array> {
  const flood = new Flood(graph, hops);
  let due = new Uint8Array(graph.nodeCount);
  let work = 0;
  flood.reached[homeNode * graph.nodeWords] = 1;
  due[homeNode] = 1;
  for (let depth = 0; due.includes(1); depth++) {
    const dueNext = new Uint8Array(graph.nodeCount);
    for (let node = due.indexOf(1); node >= 0; node = due.indexOf(1, node + 1)) {
      flood.expand(node, depth, dueNext);
      work += graph.orderCount;
      if (work < STATES_PER_SLICE) continue;
      work = 0;
      yield;
    }
    due = dueNext;
  }
  return flood.twos;
}
