import * as v from 'valibot';
import type { Saver } from '../../../ui/game/play.ts';
import type { Dress } from '../view/pictures/dress.ts';

const refusalSchema = v.object({ hasRefusedNumbers: v.literal(true) });

/** Gives the tiles their saved look. Returns the way to change whether numbers are refused. */
export function restoreView(saver: Saver, dress: Dress): (hasRefusedNumbers: boolean) => void {
  dress.refuseNumbers(v.is(refusalSchema, saver.view));
  return (hasRefusedNumbers) => {
    dress.refuseNumbers(hasRefusedNumbers);
    saver.view = { hasRefusedNumbers };
    saver.save();
  };
}
