import { directionOf, language } from './language.ts';
import type { Language } from './languages.ts';
import { dateLocale, regionLocale } from './region.ts';

const formatters = new Map<string, unknown>();

/** Making an Intl formatter, and finding its locale, take far longer than using one. */
export function intl<Options, Formatter>(
  Kind: new (tag: string, options?: Options) => Formatter,
  localeFor: (language: Language) => string,
  options?: Options,
): Formatter {
  const key = `${Kind.name} ${language()} ${navigator.languages} ${JSON.stringify(options)}`;
  if (!formatters.has(key)) formatters.set(key, new Kind(localeFor(language()), options));
  return formatters.get(key) as Formatter;
}

export function formatNumber(value: number, digits = 0): string {
  // These read the same in every region, and waking Intl for a clock at zero would slow every launch.
  if (digits === 0 && Number.isInteger(value) && Math.abs(value) < 1000) return String(value);
  return intl(Intl.NumberFormat, regionLocale, { minimumFractionDigits: digits, maximumFractionDigits: digits }).format(
    value,
  );
}

export const formatPercent = (share: number): string =>
  intl(Intl.NumberFormat, regionLocale, { style: 'percent' } as const).format(share);

export const formatDate = (instant: number, options: Intl.DateTimeFormatOptions): string =>
  intl(Intl.DateTimeFormat, dateLocale, options).format(instant);

const twoDigits = (value: number): string => String(value).padStart(2, '0');

/** The one way to write a time: `0:42`, `2:03`, `1:02:03`. It is cut off after `decimals`, and never rounded up. */
export function formatTime(time: number, decimals = 0): string {
  const [hours, minutes, seconds] = [time / 3_600_000, (time / 60_000) % 60, (time / 1000) % 60].map(Math.floor);
  const whole = `${hours > 0 ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(seconds)}`;
  const parts = 10 ** decimals;
  return whole + formatNumber(Math.floor(((time % 1000) * parts) / 1000) / parts, decimals).slice(1);
}

/** A finishing time, to the hundredth that tells two records apart: `0:42.13`. */
export const formatExactTime = (time: number): string => formatTime(time, 2);

/** Among words that run from right to left, the figures on the two sides of a sign would change places. */
export const leftToRight = (figures: string): string =>
  directionOf(language()) === 'rtl' ? `\u2066${figures}\u2069` : figures;

/** The one way to write a size: `30×16`. */
export const formatSize = (width: number | string, height: number | string): string =>
  leftToRight(`${width}×${height}`);

/** The rounds that each side has won: `3–1`. */
export const formatRounds = (wins: readonly number[]): string =>
  leftToRight(wins.map((won) => formatNumber(won)).join('–'));
