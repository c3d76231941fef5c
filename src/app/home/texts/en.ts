import { plural } from '../../../platform/format.ts';

export default {
  tagline: 'Three games, always in your pocket',
  play: 'Play',
  resume: 'Continue',
  best: 'Best',
  path: 'Path',
  today: 'Today',
  /** From Monday on. */
  twists: ['A gentle start', 'Honeycomb day', 'A tall order', 'Maze day', 'Shape day', 'Lock and key', 'The big one'],
  yourDay: 'Your day',
  gold: 'Gold',
  silver: 'Silver',
  bronze: 'Bronze',
  calendar: 'Calendar',
  solved: 'solved',
  helped: 'solved with help',
  tried: 'tried',
  dayStreak: (days: number): string => plural(days, { one: '# day in a row', other: '# days in a row' }),
  atLeast: (streak: string): string => `At least ${streak}`,
  records: 'Records',
  settings: 'Settings',
  install: 'Install',
  updateReady: 'A new version is ready.',
  update: 'Update',
  noSuchPage: (address: string): string => `There is no page at “${address}”.`,
  failed: (cause: string): string => `Something went wrong: ${cause}`,
  storage: {
    full: 'Cannot save: this device’s storage is full. You can play on.',
    blocked: 'Cannot save: the browser blocks storage for this site. You can play on.',
    noDatabase:
      'The browser blocks its database, so replays, photos and older results cannot be saved or shown. You can play on.',
    damaged: 'Some saved data was damaged and cannot be read. It has been kept aside; the rest is safe.',
    newer: 'Some data was saved by a newer version. It is kept; update the app to use it.',
  },
};
