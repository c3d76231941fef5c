import type { ReplayFormat } from './problem.ts';

/** The words and numbers that are left of each format when an editor or a transfer has spoilt the rest. */
const TRACES: [ReplayFormat, RegExp][] = [
  ['RAWVF', /rawvf_version|\n\d+\.\d+ (mv|[lr][cr]) [\d(]/i],
  // Its version, and soon after it that of its program.
  ['EVF', /^(?!\s)\p{Cc}.{10,60}\d\.\d+\.\d/su],
  ['RMV', /^\*rmv|Vienna Minesweeper/],
  ['AVF', /\[[0-3]\|[^\]]{1,99}T\d+[.,]\d+\]|Minesweeper Arbiter \d/],
];

/** The format that a file which no reader takes once had. */
export const formatByTraces = (text: string): ReplayFormat | undefined =>
  TRACES.find(([, trace]) => trace.test(text))?.[0];
