import * as v from 'valibot';
import { defineSetting } from '../../platform/storage/settings.ts';
import { type Level, levelSchema } from './rules/levels.ts';
import { type Dealing, LOGICS } from './rules/setup.ts';

export const HOLD_TIMES = [300, 500, 800] as const;

export const levelSetting = defineSetting<Level>('mines.level', levelSchema, { width: 9, height: 9, mineCount: 10 });
export const noGuessSetting = defineSetting('mines.noGuess', v.boolean(), true);
export const logicSetting = defineSetting('mines.logic', v.picklist(LOGICS), 'any');
export const holdSetting = defineSetting('mines.holdTime', v.picklist(HOLD_TIMES), 500);
/** The size, such as `30x16`, at which the player last asked to see the whole board: its next game opens the same way. */
export const seenWholeSetting = defineSetting('mines.seenWhole', v.nullable(v.string()), null);

export const chosenDealing = (): Dealing => (noGuessSetting.get() ? logicSetting.get() : 'classic');
