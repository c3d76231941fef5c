import * as v from 'valibot';
import { defineSetting } from '../../platform/storage/settings.ts';
import { MAX_SIZE, MIN_SIZE } from './position.ts';
import { pictureSchema } from './rules.ts';

export const SIZES = Array.from({ length: MAX_SIZE - MIN_SIZE + 1 }, (_, index) => MIN_SIZE + index);

export const sizeSetting = defineSetting('slide.size', v.picklist(SIZES), MIN_SIZE);
/** Null leaves it to the theme. */
export const pictureSetting = defineSetting('slide.picture', v.nullable(pictureSchema), null);
export const numbersSetting = defineSetting('slide.numbers', v.boolean(), false);
export const hoverSetting = defineSetting('slide.hover', v.boolean(), false);
