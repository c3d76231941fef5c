import * as v from 'valibot';
import { defineSetting } from '../../platform/storage/settings.ts';
import { type Shape, squareShape } from './rules/geometry.ts';
import { isPlayable, pictureSchema, SQUARE_SIDES } from './rules/setup.ts';

const sizeSetting = defineSetting('slide.size', v.picklist(SQUARE_SIDES), SQUARE_SIDES[0]);
/** Null where the last choice was a square. It has a name of its own, as older releases know only squares. */
const oblongSetting = defineSetting(
  'slide.oblong',
  v.nullable(v.pipe(v.object({ width: v.number(), height: v.number() }), v.check(isPlayable))),
  null,
);

export const chosenShape = (): Shape => oblongSetting.get() ?? squareShape(sizeSetting.get());

export function chooseShape({ width, height }: Shape): void {
  if (width === height) sizeSetting.set(width);
  if (width !== height || oblongSetting.get()) oblongSetting.set(width === height ? null : { width, height });
}

/** Null leaves it to the theme. */
export const pictureSetting = defineSetting('slide.picture', v.nullable(pictureSchema), null);
export const numbersSetting = defineSetting('slide.numbers', v.boolean(), false);
export const hoverSetting = defineSetting('slide.hover', v.boolean(), false);
export const skipShuffleSetting = defineSetting('slide.skipShuffle', v.boolean(), false);
/** What goes the way that a key points. */
export const keysMoveSetting = defineSetting('slide.keysMove', v.picklist(['tile', 'gap']), 'tile');
/** Whether hints teach the method or lead the shortest way. */
export const hintsSetting = defineSetting('slide.hints', v.picklist(['method', 'shortest']), 'method');

export const SMALLEST_BOARD = 30;
/** The board's side, in per cent of the largest that fits. */
export const boardSizeSetting = defineSetting(
  'slide.boardSize',
  v.pipe(v.number(), v.integer(), v.minValue(SMALLEST_BOARD), v.maxValue(100)),
  100,
);
