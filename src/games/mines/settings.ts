import * as v from 'valibot';
import { defineSetting } from '../../platform/storage/settings.ts';
import { type Level, levelSchema } from './rules/levels.ts';
import { type Dealing, LOGICS } from './rules/setup.ts';

export const HOLD_TIMES = [150, 200, 300, 500, 800] as const;
export const CELL_SIZES = [16, 20, 24, 28, 32, 40, 48, 64] as const;
/** The looks that the path gives, in the order of its chapters. */
export const SKINS = ['classic', 'chocolate', 'lagoon', 'quilt', 'stars', 'chess'] as const;
export type Skin = (typeof SKINS)[number];

export const levelSetting = defineSetting<Level>('mines.choice', levelSchema, { width: 9, height: 9, mineCount: 10 });
export const noGuessSetting = defineSetting('mines.noGuess', v.boolean(), true);
export const logicSetting = defineSetting('mines.logic', v.picklist(LOGICS), 'any');
export const unsureSetting = defineSetting('mines.unsure', v.boolean(), true);
export const flagAroundSetting = defineSetting('mines.flagAround', v.boolean(), false);
export const dimSetting = defineSetting('mines.dim', v.boolean(), false);
export const skinSetting = defineSetting('mines.look', v.nullable(v.picklist(SKINS)), null);
/** In CSS pixels: the size itself with a mouse, and the least size on a touch screen. */
export const cellSizeSetting = defineSetting('mines.cellSize', v.picklist(['fit', ...CELL_SIZES]), 'fit');
/** In milliseconds. */
export const holdSetting = defineSetting('mines.hold', v.picklist(HOLD_TIMES), 500);
/** Whether a mouse button that is held still flags. */
export const mouseHoldSetting = defineSetting(
  'mines.mouseHold',
  v.picklist(['untilRightClick', 'on', 'off']),
  'untilRightClick',
);
/** The size, such as `30x16`, at which the player last asked to see the whole board: its next game opens the same way. */
export const seenWholeSetting = defineSetting('mines.seenWhole', v.nullable(v.string()), null);

export const chosenDealing = (): Dealing => (noGuessSetting.get() ? logicSetting.get() : 'classic');
