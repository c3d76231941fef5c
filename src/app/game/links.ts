import { isDay } from '../../core/day.ts';
import { BYTE_LIMITS } from '../../core/limits.ts';
import { quoted, unstuck } from '../../core/link-text.ts';
import { accept, refuse } from '../../core/outcome.ts';
import { isLoadFailure } from '../../platform/lazy-code.ts';
import type { GameCard } from '../../ui/game/card.ts';
import type { Game } from '../../ui/game/game.ts';
import { t } from '../../ui/locales/index.ts';
import { loadStops } from '../path/stops.ts';
import { SERIES } from './daily-boards.ts';
import { wasMetBefore } from './met-before.ts';
import type { RunOnScreen } from './run-on-screen.ts';
import { dealContext, type Linked } from './runs.ts';

async function dailyBoard(series: string, text: string, card: GameCard, game: Game): Promise<Linked> {
  const day = quoted(unstuck(text));
  if (!isDay(day)) return refuse(t.link.badDay({ day }));
  const board = await SERIES[series](day, card, game);
  if (await wasMetBefore(board, card, game))
    return accept({ ...board, origin: 'practice', greeting: t.game.dailyRetry });
  return accept({ ...board, origin: 'daily' });
}

async function pathStage(text: string, game: Game): Promise<Linked> {
  const stops = await loadStops(game);
  const typed = quoted(unstuck(text)).trim();
  const stage = stops.find(({ number }) => String(number) === typed)?.stage;
  if (!stage) return refuse(t.link.badStage({ typed, last: stops.length }));
  return accept({ setup: stage.setup, stage: stage.id, par: stage.par, origin: 'given' });
}

async function readQuery(query: string, card: GameCard, game: Game): Promise<Linked> {
  if (query.length > BYTE_LIMITS.text) return refuse(t.link.tooLong);
  const parameters = new URLSearchParams(query);
  const value = (name: string): string => parameters.get(name) ?? '';
  const series = Object.keys(SERIES).find((name) => parameters.has(name));
  if (series) return dailyBoard(series, value(series), card, game);
  if (parameters.has('stage') && game.path) return pathStage(value('stage'), game);
  if (parameters.has('challenge')) {
    const { openChallenge } = await import('./challenge-link.ts');
    return openChallenge(value('challenge'), card, game);
  }
  if (parameters.has('practice')) {
    const { openPractice } = await import('./practice-link.ts');
    return openPractice(value('practice'), Number(value('step')), card);
  }
  if (parameters.has('against')) {
    const { openAgainst } = await import('./practice-link.ts');
    return openAgainst(value('against'), card);
  }
  return game.readLink(parameters, dealContext(card, game));
}

/** An engine that fails is one more cause, so that the screen never waits for good. */
export const readRoute = (query: string, card: GameCard, game: Game): Promise<Linked> =>
  readQuery(query, card, game).catch((error) => {
    // The router tells of this one, and keeps the link for another try.
    if (isLoadFailure(error)) throw error;
    return refuse(t.link.failed);
  });

/** The query that opens a stage or a weekly board again, which may have no save. */
export function linkBackTo({ stop, runner }: RunOnScreen): string | undefined {
  const { daily, par, warmUp } = runner.run;
  if (stop) return `stage=${stop.number}`;
  const day = par ? daily : warmUp;
  return day && `today=${day}`;
}
