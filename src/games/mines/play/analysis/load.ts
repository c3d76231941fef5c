import { withMessages } from '../../../../platform/messages.ts';
import type * as Analysis from './analysis.ts';

/** The analysis board is a download of its own, with its own words. */
export const loadAnalysis = (): Promise<typeof Analysis> => withMessages('analysis', import('./analysis.ts'));
