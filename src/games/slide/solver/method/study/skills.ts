import type { StoredBoard } from '../../../rules/setup.ts';

/**
 * Easiest first: one tile, a line's last two, a pair in the last two lines, the last five tiles, and a line's last two
 * where one is in the other's way.
 */
export const SKILLS = ['tile', 'pair', 'strip', 'finish', 'trapped'] as const;
export type Skill = (typeof SKILLS)[number];

/** The longest side of a drill. */
export const LARGEST_PROBLEM = 5;

/** A drill: a small puzzle whose next task, rows first, is to be done. */
export type Problem = StoredBoard;
