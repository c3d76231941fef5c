import * as v from 'valibot';
import { FIELD_SIDE } from './limits.ts';

export const MODES = ['classic', 'wrap', 'walls', 'portals', 'peaceful'] as const;
export const SPEEDS = ['classic', 'quick', 'fast', 'rising'] as const;
export type Mode = (typeof MODES)[number];
export type Speed = (typeof SPEEDS)[number];

const whole = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.safeInteger(), v.minValue(least), v.maxValue(most));

export const sideSchema = whole(FIELD_SIDE.least, FIELD_SIDE.most);

export const setupSchema = v.strictObject({
  mode: v.picklist(MODES),
  width: sideSchema,
  height: sideSchema,
  speed: v.picklist(SPEEDS),
  seed: whole(0, 2 ** 32 - 1),
});
export type Setup = v.InferOutput<typeof setupSchema>;
export type Level = Omit<Setup, 'seed'>;

export const levelKey = ({ mode, width, height, speed }: Level): string => `${mode}-${width}x${height}-${speed}`;

/** Milliseconds a step. */
export const stepLength = (speed: Speed, meals: number): number =>
  speed === 'rising' ? Math.max(70, 250 - 5 * meals) : { classic: 250, quick: 160, fast: 100 }[speed];
