import * as v from 'valibot';
import { specProblem } from './limits.ts';
import { fieldEntries, type NamedField, setupSchema, surpriseRange } from './setup.ts';

/** A full rectangle of squares. */
const plainLevelSchema = v.pipe(
  v.strictObject({ width: v.number(), height: v.number(), mineCount: v.optional(v.number()) }),
  v.check(({ mineCount, ...size }) =>
    mineCount === undefined ? surpriseRange(size) !== undefined : !specProblem({ ...size, mineCount }),
  ),
);

/** Any field, with its mines. */
const fieldLevelSchema = v.pipe(
  v.strictObject({ ...fieldEntries, mineCount: v.number() }),
  v.check((level) => v.is(setupSchema, { ...level, dealing: 'any' })),
);

export const levelSchema = v.union([plainLevelSchema, fieldLevelSchema]);

/** Without a mine count it is a surprise. */
export type Level = NamedField & { mineCount?: number };

export const LEVELS = [
  { name: 'beginner', width: 9, height: 9, mineCount: 10 },
  { name: 'quick', width: 14, height: 8, mineCount: 14 },
  { name: 'pocket', width: 9, height: 16, mineCount: 20 },
  { name: 'intermediate', width: 16, height: 16, mineCount: 40 },
  { name: 'tower', width: 11, height: 20, mineCount: 40 },
  { name: 'expert', width: 30, height: 16, mineCount: 99 },
] as const;

/** Each fills an upright phone. */
export const HEX_LEVELS = [
  { name: 'bee', grid: 'hex', width: 8, height: 12, mineCount: 15 },
  { name: 'honeycomb', grid: 'hex', width: 11, height: 17, mineCount: 38 },
  { name: 'hive', grid: 'hex', width: 12, height: 23, mineCount: 62 },
] as const;

export const isSameLevel = (one: Level, other: Level): boolean =>
  (['width', 'height', 'mineCount', 'grid', 'shape'] as const).every((key) => one[key] === other[key]);
