import { writeCsv } from '../../core/csv.ts';
import { localDay } from '../../core/day.ts';
import { rankedAmong } from '../../core/result.ts';
import { t } from '../../ui/locales/index.ts';
import { saveFiles } from '../../ui/sheets/save-files.ts';
import { showAlert } from '../../ui/sheets/toast.ts';
import { loadAllGames } from '../games.ts';
import { readHistory } from '../records/history.ts';
import { levelName } from '../wording/results.ts';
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

export async function saveResultsCsv(signal: AbortSignal): Promise<void> {
  const games = new Map([...(await loadAllGames())].map(([card, game]) => [card.id, game]));
  const { items: results, isWhole } = await readHistory();
  const ranked = new Set(rankedAmong(results));
  const rows = results.map((result) => {
    const { endedAt, level, outcome, time, moves, score, match, origin, helped, daily } = result;
    const game = games.get(result.game);
    const played = [localTime(new Date(endedAt)), result.game, game ? levelName(game, level) : level];
    const figure = match?.wins.join('–') ?? score;
    return [
      ...played,
      outcome,
      time / 1000,
      moves,
      figure,
      origin,
      yesOrNo(helped),
      yesOrNo(ranked.has(result)),
      daily,
    ];
  });
  // The spreadsheet follows the system's region, whatever language the app is set to.
  const decimalMark = (0.5).toLocaleString().includes(',') ? ',' : '.';
  const name = `${APP_NAME}-results${isWhole ? '' : '-incomplete'}.csv`;
  void saveFiles([new File([writeCsv([COLUMNS, ...rows], decimalMark)], name, { type: 'text/csv' })], signal);
  if (!isWhole) showAlert(t.backup.incompleteCsv);
}
