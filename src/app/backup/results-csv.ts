import { writeCsv } from '../../core/csv.ts';
import { localDay } from '../../core/day.ts';
import { isRanked } from '../../core/result.ts';
import { download } from '../../platform/hand-over.ts';
import { allResults } from '../../platform/storage/results.ts';
import { loadAllGames } from '../games.ts';
import { levelName } from '../wording.ts';
import { APP_NAME } from './format.ts';

const COLUMNS = [
  'ended',
  'game',
  'level',
  'outcome',
  'seconds',
  'moves',
  'score',
  'origin',
  'helped',
  'ranked',
  'daily',
];

const localTime = (moment: Date): string => `${localDay(moment)} ${moment.toTimeString().slice(0, 8)}`;
const yesOrNo = (fact: boolean): string => (fact ? 'yes' : 'no');

export async function saveResultsCsv(): Promise<void> {
  const games = new Map([...(await loadAllGames())].map(([card, game]) => [card.id, game]));
  const rows = (await allResults()).map((result) => {
    const { endedAt, level, outcome, time, moves, score, origin, helped, daily } = result;
    const game = games.get(result.game);
    const played = [localTime(new Date(endedAt)), result.game, game ? levelName(game, level) : level];
    return [...played, outcome, time / 1000, moves, score, origin, yesOrNo(helped), yesOrNo(isRanked(result)), daily];
  });
  // The spreadsheet follows the system's region, whatever language the app is set to.
  const decimalMark = (0.5).toLocaleString().includes(',') ? ',' : '.';
  download(`${APP_NAME}-results.csv`, new Blob([writeCsv([COLUMNS, ...rows], decimalMark)], { type: 'text/csv' }));
}
