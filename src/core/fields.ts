// What stored and shared values are made of.
import * as v from 'valibot';
import { isDay } from './day.ts';

/** The version of runs, results, and the batches and backups that hold them. */
export const RUN_FORMAT = 2;
/** The version of every other stored or shared value. */
export const FORMAT = 1;

export const countSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
/** Milliseconds since 1970, within what `Date` can show. */
export const instantSchema = v.pipe(countSchema, v.maxValue(8.64e15));
export const idSchema = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));
export const daySchema = v.pipe(v.string(), v.check(isDay));
