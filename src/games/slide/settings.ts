import * as v from 'valibot';
import { defineSetting } from '../../platform/storage/settings.ts';
import { MIN_SIZE } from './rules/limits.ts';
import { pictureSchema, SIZES } from './rules/setup.ts';

export const sizeSetting = defineSetting('slide.size', v.picklist(SIZES), MIN_SIZE);
/** Null leaves it to the theme. */
export const pictureSetting = defineSetting('slide.picture', v.nullable(pictureSchema), null);
export const numbersSetting = defineSetting('slide.numbers', v.boolean(), false);
export const hoverSetting = defineSetting('slide.hover', v.boolean(), false);
