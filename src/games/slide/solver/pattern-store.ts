import type { Job } from '../../../core/job.ts';
import { buildPartition, type Partition } from './patterns.ts';

/** Owns the pattern databases, which take too long to build for each position. A partition never changes once built. */
export class PatternStore {
  /** By size. */
  private readonly builds: Job<Partition>[] = [];
  private readonly built: Partition[] = [];

  /** The tables for 4×4 or 5×5. All jobs drive one build, so whichever is alive carries on where another stopped. */
  *partitionFor(size: number): Job<Partition> {
    const { builds, built } = this;
    builds[size] ??= buildPartition(size);
    while (!built[size]) {
      // Not `yield*`, which would end the shared build when this job is ended.
      const slice = builds[size].next();
      if (slice.done) built[size] = slice.value;
      else yield;
    }
    return built[size];
  }
}
