import * as v from 'valibot';
import { countSchema } from './fields.ts';

/**
 * A wall clock can be wrong, so it cannot say alone which of two stored values is the later. A value whose date is
 * not past its predecessors' also has an `order`, which is sorted by in place of the date.
 */
export const orderSchema = v.optional(countSchema);

/** The `order` of a value dated `instant` that follows values with these orders. Undefined where the date will do. */
export function orderAfter(earlier: readonly number[], instant: number): number | undefined {
  const latest = earlier.reduce((most, order) => Math.max(most, order), -1);
  return instant > latest ? undefined : Math.min(latest + 1, Number.MAX_SAFE_INTEGER);
}

interface DatedChange {
  changedAt: number;
  order?: number;
}

export const changeOrder = ({ order, changedAt }: DatedChange): number => order ?? changedAt;

/** Two devices whose clocks are right agree within this, even with a wrong time zone. */
const CLOCK_TOLERANCE = 86_400_000;

/** Whether a change from a backup is known to be later than this device's. A date in the future proves nothing. */
export function isLaterChange(theirs: DatedChange, ours: DatedChange, now: number): boolean {
  const isPossible = (instant: number): boolean => instant <= now + CLOCK_TOLERANCE;
  // Both lie ahead where this device's clock is set back, or where one follows on from the other.
  if (!isPossible(changeOrder(theirs)) && !isPossible(changeOrder(ours)))
    return changeOrder(theirs) > changeOrder(ours);
  const [their, our] = [theirs, ours].map((change) => [changeOrder(change), change.changedAt].find(isPossible));
  return their !== undefined && our !== undefined && their > our;
}
