import type { Move } from './rules.ts';

/** The player took a hint, or any other help that rules out a record. */
export const HELP = -2;
export const UNDO = -1;

export interface Entry {
  /** Milliseconds on the run's clock. */
  at: number;
  action: Move | typeof HELP | typeof UNDO;
  /** The app made this move for the player, as a solver or an autopilot does. */
  byApp?: true;
}

// A log is pairs of numbers (time since the last entry, action + 2), five bits a letter, lowest first.
// The second half of the alphabet means that more letters follow.
const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
/** Before an entry that is the app's. */
const BY_APP = '.';
const BASE = 32;
const MOST_LETTERS = 7;

function writeNumber(value: number): string {
  return value < BASE ? LETTERS[value] : LETTERS[BASE + (value % BASE)] + writeNumber(Math.floor(value / BASE));
}

export const writeEntry = ({ at, action, byApp }: Entry, previousAt: number): string =>
  (byApp ? BY_APP : '') + writeNumber(at - previousAt) + writeNumber(action - HELP);

export const writeLog = (entries: readonly Entry[]): string =>
  entries.map((entry, index) => writeEntry(entry, entries[index - 1]?.at ?? 0)).join('');

export function readLog(log: string): Entry[] | undefined {
  const entries: Entry[] = [];
  let at = 0;
  let hasTime = false;
  let value = 0;
  let letters = 0;
  let byApp = false;
  for (const letter of log) {
    if (letter === BY_APP && !byApp && !hasTime && letters === 0) {
      byApp = true;
      continue;
    }
    const digit = LETTERS.indexOf(letter);
    if (digit < 0 || letters === MOST_LETTERS) return undefined;
    value += (digit % BASE) * BASE ** letters++;
    if (digit >= BASE) continue;
    if (hasTime) entries.push({ at, action: value + HELP, ...(byApp && { byApp }) });
    else at += value;
    byApp &&= !hasTime;
    hasTime = !hasTime;
    value = letters = 0;
  }
  return hasTime || letters > 0 || byApp ? undefined : entries;
}
