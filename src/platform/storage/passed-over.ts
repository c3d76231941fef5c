// The stored drills that this version cannot play, as the drills' page last found: home would have to load the games to
// know. It is a cache: no backup holds it.
import * as v from 'valibot';
import { FORMAT, idSchema } from '../../core/fields.ts';
import { readLocal, removeLocal, writeLocalQuietly } from './local.ts';

const KEY = 'passed-over';
const schema = v.object({ format: v.literal(FORMAT), drills: v.array(idSchema) });

export const passedOver = (): string[] => readLocal(KEY, schema)?.drills ?? [];

export function notePassedOver(drills: string[]): void {
  if (drills.length > 0) writeLocalQuietly(KEY, { format: FORMAT, drills });
  else removeLocal(KEY);
}
