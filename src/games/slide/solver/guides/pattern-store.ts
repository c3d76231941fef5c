import type { Job } from '../../../../core/job.ts';
import type { Shape } from '../../rules/geometry.ts';
import { levelOf } from '../../rules/setup.ts';
import { buildPartition, type Partition, type Tables } from './patterns.ts';

/** Each takes up to 7 MB, and there are some thirty shapes with tables. */
const MOST_KEPT = 4;

interface Build {
  job: Job<Partition>;
  partition?: Partition;
}

/** Owns the pattern databases, which take too long to build for each position. A partition never changes once built. */
export class PatternStore {
  /** By level, the latest used last. */
  private readonly builds = new Map<string, Build>();

  *tablesFor({ width, height }: Shape): Job<Tables> {
    const own = yield* this.partitionFor({ width, height });
    return { own, mirror: yield* this.partitionFor({ width: height, height: width }) };
  }

  /** All jobs drive one build, so whichever is alive carries on where another stopped. */
  private *partitionFor(shape: Shape): Job<Partition> {
    const { builds } = this;
    const level = levelOf(shape);
    const build = builds.get(level) ?? { job: buildPartition(shape) };
    builds.delete(level);
    builds.set(level, build);
    if (builds.size > MOST_KEPT) builds.delete([...builds.keys()][0]);
    while (!build.partition) {
      // Not `yield*`, which would end the shared build when this job is ended.
      const slice = build.job.next();
      if (slice.done) build.partition = slice.value;
      else yield;
    }
    return build.partition;
  }
}
