import { waitingToday } from '../../core/drill.ts';
import { listDrills } from '../../platform/storage/drills.ts';
import { passedOver } from '../../platform/storage/passed-over.ts';
import { cardOf } from '../games.ts';

export async function countDueDrills(): Promise<number> {
  const { items } = await listDrills();
  const unplayable = new Set(passedOver());
  const playable = items.filter(({ game, id }) => cardOf(game) && !unplayable.has(id));
  return waitingToday(playable, Date.now()).length;
}
