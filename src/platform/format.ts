import { language } from './language.ts';
import type { Language } from './languages.ts';
import { dateLocale, regionLocale } from './region.ts';

const formatters = new Map<string, unknown>();

/** Making an Intl formatter, and finding its locale, take far longer than using one. */
function intl<Options, Formatter>(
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

const twoDigits = (value: number): string => String(Math.floor(value)).padStart(2, '0');

/** `01:02:03` */
export const formatStopwatch = (time: number): string =>
  [time / 3_600_000, (time / 60_000) % 60, (time / 1000) % 60].map(twoDigits).join(':');

/** `2:03`, or `1:02:03` from an hour up. */
export const formatMinutes = (time: number): string => formatStopwatch(time).replace(/^(00:)?0?/, '');

/** A finishing time: `12.34 s` under a minute, else `2:03.4`. */
export function formatTime(time: number): string {
  if (time < 60_000) return `${formatNumber(Math.floor(time / 10) / 100, 2)}\u00a0s`;
  return formatMinutes(time) + formatNumber(Math.floor((time % 1000) / 100) / 10, 1).slice(1);
}

/** The rounds that each side has won: `3–1`. */
export const formatRounds = (wins: readonly number[]): string => wins.map((won) => formatNumber(won)).join('–');
