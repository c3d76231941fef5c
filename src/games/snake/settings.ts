import * as v from 'valibot';
import { defineSetting } from '../../platform/storage/settings.ts';
import { MODES, type Mode, OPPONENTS, SIZE_NAMES, SPEEDS, type Speed } from './rules/setup.ts';

export const PAD_PLACES = ['off', 'left', 'right'] as const;
/** The usual one, and the path's gifts. */
export const PATTERNS = ['spotted', 'berry', 'tiger', 'adder', 'night', 'royal'] as const;
export type Pattern = (typeof PATTERNS)[number];

/** Undefined until the player chooses one. */
export const modeSetting = defineSetting<Mode | undefined>('snake.mode', v.picklist(MODES), undefined);
/** The parts of a mix, which goes before the mode unless it is empty. Any names will do, so that more can be added. */
export const mixSetting = defineSetting('snake.mix', v.array(v.string()), []);
export const opponentSetting = defineSetting('snake.opponent', v.picklist(['nobody', ...OPPONENTS]), 'nobody');
export const sizeSetting = defineSetting('snake.size', v.picklist(SIZE_NAMES), 'medium');
/** Undefined until the player chooses one. */
export const speedSetting = defineSetting<Speed | undefined>('snake.speed', v.picklist(SPEEDS), undefined);
export const padSetting = defineSetting('snake.pad', v.picklist(PAD_PLACES), 'off');
export const retroSetting = defineSetting('snake.retro', v.boolean(), false);
export const patternSetting = defineSetting('snake.pattern', v.picklist(PATTERNS), 'spotted');
