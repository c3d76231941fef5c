import { Random } from '../../src/core/random.ts';
import { squareShape } from '../../src/games/slide/rules/geometry.ts';
import { shuffledBoard } from '../../src/games/slide/solver/deal.ts';
import { PatternStore } from '../../src/games/slide/solver/guides/pattern-store.ts';
import { solve } from '../../src/games/slide/solver/solve.ts';
import { report } from './report.ts';

const store = new PatternStore();

// The largest comes first, with nothing compiled; it builds the 5×5 tables, and the next the 4×4 tables.
for (const size of [10, 4, 5]) {
  const job = solve(store, shuffledBoard(squareShape(size), new Random(size)));
  let firstPlanMs: number | undefined;
  let spentMs = 0;
  let longestMs = 0;
  let peakBytes = 0;
  for (let done = false; !done; ) {
    const started = performance.now();
    const slice = job.next();
    const ms = performance.now() - started;
    const { arrayBuffers, heapUsed } = process.memoryUsage();
    done = slice.done === true;
    spentMs += ms;
    longestMs = Math.max(longestMs, ms);
    peakBytes = Math.max(peakBytes, arrayBuffers + heapUsed);
    if (slice.value) firstPlanMs ??= spentMs;
  }
  const firstMs = firstPlanMs ?? spentMs;
  const peakMegabytes = peakBytes / 2 ** 20;
  report({
    work: `${size}×${size} as a job`,
    ours: `first plan ${firstMs.toFixed(0)} ms, longest slice ${longestMs.toFixed(0)} ms, heap and buffers ${peakMegabytes.toFixed(0)} MB`,
    beside: `the whole job ${spentMs.toFixed(0)} ms`,
    target: 'first plan in 50 ms, slices of 25 ms, 64 MB',
    met: firstMs <= 50 && longestMs <= 25 && peakMegabytes <= 64,
  });
}
