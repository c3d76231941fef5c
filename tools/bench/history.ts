import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { addDays, localDay } from '../../src/core/day.ts';
import { RUN_FORMAT } from '../../src/core/fields.ts';
import { Random } from '../../src/core/random.ts';
import type { Result } from '../../src/core/result.ts';
import type { Run } from '../../src/core/run.ts';
import { levelOf } from '../../src/games/snake/rules/mixes.ts';
import type { Player } from '../browser/player.ts';
import { longMines, longSlide } from './long-runs.ts';
import { botRun } from './snake-bots.ts';

const DAY = 86_400_000;
const MOST_DAYS = 3650;
const RESULTS_A_DAY = 15;
const STAGES = 40;
const REPLAYS = 1000;
const PAR = { gold: 90_000, silver: 150_000 };

/** For each game, the most played first. */
const LEVELS: Record<string, string[]> = {
  mines: ['9x9/10', '16x16/40', '30x16/99', '12x23/62', '8x8/10', '20x20/80'].flatMap((field) =>
    ['any', 'classic', 'any/hex'].map((kind) => `${field}/${kind}`),
  ),
  slide: ['3x3', '4x4', '5x5', '6x6', '3x4', '3x5', '4x5', '7x7', '8x8', '10x10'],
  snake: ['classic', 'wrap', 'walls', 'portals'].flatMap((mode) =>
    ['14x20-classic', '14x20-quick', '10x14-quick', '18x26-fast', '14x20-fast'].map((field) => `${mode}-${field}`),
  ),
};
const GAMES = Object.keys(LEVELS);

/**
 * A player who slowly improves on 48 levels, wins every stage, takes challenges, and has played each day's boards
 * without a break up to yesterday, for ten years at most.
 */
export function historyOf(count: number): Result[] {
  const random = new Random(count);
  const days = Math.min(MOST_DAYS, Math.ceil(count / RESULTS_A_DAY));
  const now = Date.now();
  const dayAt = (index: number): number => Math.floor((index * days) / count);
  let stages = 0;
  return Array.from({ length: count }, (_, index): Result => {
    const game = GAMES[index % GAMES.length];
    const level = LEVELS[game][Math.floor(random.fraction() ** 3 * LEVELS[game].length)];
    const time = random.between(60_000 - Math.round((40_000 * index) / count), 200_000);
    const score = game === 'snake' ? random.between(1, 40 + Math.round((80 * index) / count)) : undefined;
    const result: Result = {
      format: RUN_FORMAT,
      id: [random.uint32(), random.uint32()].map((half) => half.toString(36).padStart(7, '0')).join(''),
      game,
      level,
      purpose: { kind: 'free' },
      counts: true,
      board: random.uint32(),
      endedAt: Math.round(now - DAY * days * (1 - index / count)),
      outcome:
        random.below(12) === 0 ? 'abandoned' : score || (game === 'mines' && random.below(3) === 0) ? 'lost' : 'won',
      time,
      moves: 80,
      score,
      helped: random.below(20) === 0,
    };
    const won = { ...result, outcome: 'won', score: undefined } as const;
    const rival = { outcome: 'won', time: 100_000, moves: 80, score, helped: false } as const;
    if (dayAt(index) !== dayAt(index - GAMES.length)) {
      const id = addDays(localDay(new Date(now)), dayAt(index) - days);
      return { ...won, level: 'today', purpose: { kind: 'day', id, par: PAR } };
    }
    const draw = random.below(100);
    if (draw < 5) {
      const stage = stages++ % (STAGES * GAMES.length);
      const id = `stage-${stage % STAGES}`;
      return {
        ...won,
        game: GAMES[Math.floor(stage / STAGES)],
        level: 'path',
        purpose: { kind: 'stage', id, par: PAR },
      };
    }
    if (draw < 8) return { ...result, purpose: { kind: 'challenge', id: String(result.board), rival } };
    if (draw < 10) return { ...result, purpose: { kind: 'practice', id: 'replay', step: 5 }, counts: false };
    if (draw < 11) return { ...result, purpose: { kind: 'given' } };
    if (draw < 12) return { ...result, purpose: { kind: 'against', rival } };
    if (draw < 18 && score) return { ...result, purpose: { kind: 'race', rival } };
    if (draw < 19 && score) return { ...result, purpose: { kind: 'watch' }, counts: false, helped: true };
    return result;
  });
}

const samples: Record<string, Run> = {
  mines: longMines({ width: 30, height: 16, mineCount: 99 }),
  slide: longSlide(300),
  snake: botRun({ ...levelOf([], { width: 14, height: 20 }, 'quick'), seed: 1 }, { carefulUntil: 110 }),
};

/** Whole games, under the ids of the latest results. */
const replaysOf = (results: Result[]): Run[] =>
  results.slice(-REPLAYS).map(({ id, game }) => ({ ...samples[game], id }));

/** Restores a backup on the settings screen, which must be open. */
export async function restore(player: Player, results: Result[], replays = replaysOf(results)): Promise<void> {
  const backup = { app: 'pocket-classics', format: RUN_FORMAT, settings: [], saves: [], photos: [], aside: [] };
  const folder = mkdtempSync(join(tmpdir(), 'pocket-classics-'));
  try {
    writeFileSync(join(folder, 'backup.json'), JSON.stringify({ ...backup, results, replays }));
    await player.chooseFile('backup', join(folder, 'backup.json'));
    await player.see('.toast');
    await player.seeText('.toast', /Backup restored/);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export async function withHistory(player: Player, count: number): Promise<Player> {
  await player.visit('#/settings');
  if (count > 0) await restore(player, historyOf(count));
  return player;
}
