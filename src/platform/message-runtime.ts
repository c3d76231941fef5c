/** What the compiled catalogues call: the library's own functions, with numbers written as the rest of the app does. */
import { formatNumber } from './format.ts';

export { plural, select } from '@messageformat/runtime';

export const number = (_language: string, value: number, offset: number): string => formatNumber(value - offset);
