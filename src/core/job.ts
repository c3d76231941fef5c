/**
 * Long work, cut into slices of a few milliseconds so that a worker can cancel it or serve another request
 * in between. A slice may yield a result so far.
 */
export type Job<Result, Progress = never> = Generator<Progress | undefined, Result, void>;

export function finishJob<Result, Progress>(job: Job<Result, Progress>): Result {
  for (;;) {
    const slice = job.next();
    if (slice.done) return slice.value;
  }
}

/** Makes a job of work that is quick enough to do in one go. */
export const quickJob = <Input, Result>(work: (input: Input) => Result): ((input: Input) => Job<Result>) =>
  // biome-ignore lint/correctness/useYield: it is done in its first slice
  function* (input) {
    return work(input);
  };
