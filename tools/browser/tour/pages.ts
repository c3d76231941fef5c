import { localDay } from '../../../src/core/day.ts';
import { type Page, writePages } from '../../../src/core/logbook.ts';
import { numbersOf, regionsOf } from '../../../src/games/mines/rules/geometry.ts';
import { levelKey } from '../../../src/games/snake/rules/setup.ts';
import { allPuzzles, type Puzzle } from '../../nojs/boards.ts';
import { fileOf } from '../../nojs/page.ts';
import { cellNumbered } from '../play-mines.ts';
import type { Guide } from './guide.ts';

const DAY = 86_400_000;

/** Some weeks of a player who is getting better. */
function pastResults(now: number): { id: string }[] {
  const snakeLevel = levelKey({ mode: 'classic', width: 14, height: 20, speed: 'classic' });
  return Array.from({ length: 45 }, (_, index) => {
    const endedAt = now - ((46 - index) * DAY) / 2;
    const played = { format: 1, id: `past-${index}`, origin: 'dealt', endedAt, moves: 30, helped: false };
    const time = Math.round(95_000 - index * 1400 + Math.sin(index * 7) * 9000);
    const daily = new Date(endedAt).toISOString().slice(0, 10);
    const par = { gold: 35_000, silver: 40_000 };
    if (index > 40)
      return { ...played, game: 'slide', level: 'today', origin: 'daily', daily, par, outcome: 'won', time };
    if (index > 38) return { ...played, game: 'slide', level: 'daily', origin: 'daily', daily, outcome: 'won', time };
    if (index % 4 === 0)
      return { ...played, game: 'snake', level: snakeLevel, outcome: 'lost', time, score: 9 + index };
    return { ...played, game: 'mines', level: '9x9/10/any', outcome: index % 9 === 1 ? 'lost' : 'won', time };
  });
}

function pastTries(now: number): Page {
  const tries = Array.from({ length: 60 }, (_, index) => ({
    at: Math.floor((now - ((60 - index) * DAY) / 3) / 1000),
    drill: index,
    skill: ['1-2', 'pair', '1-2-2-1', 'count'][index % 4],
    grade: 800 + 20 * Math.floor(index / 2),
    isSolved: index % 8 !== 7 && index % 11 !== 5,
  }));
  return writePages({ game: 'mines', tries, bests: { climb: 9, rush: 21 } })[0];
}

export async function firstPages(guide: Guide, theme: string): Promise<void> {
  const { tab } = guide;
  await tab.visit('#/settings');
  await tab.waitAndTap(`label:has([value=${theme}])`);
  await guide.stop('settings', `[data-theme=${theme}] [data-offline]:not([data-offline=saving])`);
  await guide.sheet('erase', '[data-item=erase]', '.answers');
  await guide.closeSheets();
  await tab.visit('#/about');
  await guide.stop('about', '.qr-code');
  await guide.sheet('licences', '[data-item=licences]', '.licence');
  await guide.closeSheets();
  await tab.visit('#/records');
  await guide.stop('no-records', '.empty');
  await tab.visit('#/');
  await guide.sheet('open', '[data-action=open]', '.open-field');
  await guide.closeSheets();
  await guide.sheet('install', '[data-item=install]', 'ol.steps');
  await guide.closeSheets();
}

export async function pagesWithResults(guide: Guide): Promise<void> {
  const { tab } = guide;
  await guide.store(Object.fromEntries(pastResults(Date.now()).map((result) => [`result:${result.id}`, result])));
  await tab.visit('#/records');
  await guide.stop('records', '.records:has(a[data-result]) .progress');
  await tab.waitAndTap('button.level');
  await guide.stop('records-level', '.level-body .figures');
  await guide.store({ 'tries:past': pastTries(Date.now()) });
  await tab.visit('#/drills');
  await guide.stop('drills', '.drills [data-weakest]');
  await tab.waitAndTap('[href*="game=mines&mode=rush"]');
  await guide.stop('rush-start', '.round-card');
  await tab.waitAndTap('[data-action=new]');
  await guide.stop('rush', '[data-status=ready] [data-action=pause]');
  await tab.visit('#/drills?game=slide&mode=climb&beat=7&seed=1');
  await tab.waitAndTap('[data-status=ready] [data-action=hint]');
  await tab.waitAndTap('[data-action=new]');
  await guide.stop('climb-result', '[data-score]');
  await tab.visit('#/daily');
  await guide.stop('daily', '.calendar');
  await tab.visit('#/');
  await guide.stop('home', '.month-bars i');
}

export async function path(guide: Guide): Promise<void> {
  const { tab } = guide;
  await tab.visit('#/path?game=slide');
  await guide.stop('path', '[aria-current=step]');
  await tab.waitAndTap('[data-stage="1"]');
  await guide.stop('lesson', '[data-status=ready] [data-lesson]');
}

/** A day's board, and the end of a day whose boards are all won. */
export async function dayEnding(guide: Guide): Promise<void> {
  const { tab } = guide;
  await tab.visit('#/snake?today=2026-10-05');
  await guide.stop('day-board', '[data-status=ready] .target');
  const daily = localDay(new Date());
  const won = { format: 1, level: 'today', origin: 'daily', daily, outcome: 'won', moves: 30, helped: false };
  const timed = { endedAt: Date.now(), time: 38_000, par: { gold: 35_000, silver: 40_000 } };
  for (const game of ['mines', 'slide', 'snake'])
    await guide.store({ [`result:today-${game}`]: { ...won, ...timed, id: `today-${game}`, game } });
  await tab.visit('#/');
  await guide.sheet('day-ending', '[data-day]', '.podium');
  await guide.closeSheets();
}

/** A blank of each region, and each number that no region opens. */
function winningDigs({ board }: Puzzle): number[] {
  const [numbers, regions] = [numbersOf(board), regionsOf(board)];
  const blanks = regions.flatMap((region) => region.find((cell) => numbers[cell] === 0) ?? []);
  return [...blanks, ...[...numbers.keys()].filter((cell) => !board.mines[cell] && !regions.flat().includes(cell))];
}

export async function noScript(guide: Guide, theme: string): Promise<void> {
  const { tab } = guide;
  const play = async ({ level, number, board }: Puzzle, digs: number[]): Promise<void> => {
    await tab.visit(`nojs/${fileOf(level, number)}`);
    // These pages cannot read the setting: they follow the system, and have a switch of their own.
    if (theme === 'christmas') await tab.waitAndTap('#christmas');
    for (const cell of digs) await tab.waitAndTap(cellNumbered(cell, board));
  };
  const [small, large] = allPuzzles().filter(({ number }) => number === 1);
  await play(large, [large.start]);
  await guide.stop('no-script', '.start :checked');
  await tab.waitAndTap('td:has(.mine)');
  await guide.stop('no-script-lost', '[data-screen=lost]');
  await play(small, winningDigs(small));
  await guide.stop('no-script-won', '[data-screen=won]');
}
