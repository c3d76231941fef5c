import { readChallenge } from '../../core/challenge.ts';
import { dailySeed, firstTries } from '../../core/daily.ts';
import { type Day, isDay } from '../../core/day.ts';
import { BYTE_LIMITS } from '../../core/limits.ts';
import { unstuck } from '../../core/link-text.ts';
import { accept, type Outcome, refuse } from '../../core/outcome.ts';
import { isOver } from '../../core/rules.ts';
import type { Rival } from '../../core/run.ts';
import { allResults } from '../../platform/storage/results.ts';
import type { GameCard } from '../../ui/game/card.ts';
import type { Game } from '../../ui/game/game.ts';
import { openReplay } from '../replay/open.ts';
import { describeWithAids } from '../wording/results.ts';
import { dayOfBoard } from './daily-board.ts';
import { dealContext, type RunStart } from './runs.ts';
import { gameTexts as t } from './texts/index.ts';

/** What a link opens, with a word for the player, or the sentence that says why it opens nothing. */
type Linked = Outcome<RunStart & { greeting?: string }, string>;

const isTried = async (day: Day, card: GameCard): Promise<boolean> =>
  firstTries(await allResults())
    .get(day)
    ?.has(card.id) ?? false;

async function dailyBoard(text: string, card: GameCard, game: Game): Promise<Linked> {
  const daily = unstuck(text).slice(0, 40);
  if (!isDay(daily)) return refuse(t.link.badDay(daily));
  const [setup, isRetry] = await Promise.all([game.daily(dailySeed(card.id, daily)), isTried(daily, card)]);
  return accept(
    isRetry ? { setup, daily, origin: 'practice', greeting: t.game.dailyRetry } : { setup, daily, origin: 'daily' },
  );
}

function greetingFrom(rival: Rival): string {
  if (rival.origin === 'practice') return t.link.knownBoard(describeWithAids(rival));
  return (rival.log === undefined ? t.link.unchecked : t.link.checked)(describeWithAids(rival));
}

async function challenge(code: string, card: GameCard, game: Game): Promise<Linked> {
  const read = await readChallenge(code, card.id, game.rules);
  if (!read.ok) return refuse(t.link[read.problem]);
  const { setup, rival } = read.value;
  const greeting = greetingFrom(rival);
  const daily = await dayOfBoard(setup, read.value.daily, card, game);
  if (!daily) return accept({ setup, rival, origin: 'given', greeting });
  // A daily board is met for the first time only once, by whichever link.
  const isRetry = await isTried(daily, card);
  const rule = isRetry ? t.game.dailyRetry : t.game.leaveDaily;
  return accept({ setup, rival, daily, origin: isRetry ? 'practice' : 'daily', greeting: `${greeting} ${rule}` });
}

/** Practice from a step of a replay that this device keeps. */
async function practice(id: string, step: number, card: GameCard): Promise<Linked> {
  const opened = await openReplay(id);
  if (!opened.ok) return opened;
  if (opened.value.card !== card) return refuse(t.replay.missing);
  const { run, replay } = opened.value;
  const wanted = replay.at(Math.floor(step) || 0);
  const from = isOver(wanted.head.status) ? replay.at(wanted.index - 1) : wanted;
  return accept({ ...replay.upTo(from), daily: run.daily, rival: run.rival, origin: 'practice' });
}

async function readQuery(query: string, card: GameCard, game: Game): Promise<Linked> {
  if (query.length > BYTE_LIMITS.text) return refuse(t.link.tooLong);
  const parameters = new URLSearchParams(query);
  const value = (name: string): string => parameters.get(name) ?? '';
  if (parameters.has('daily')) return dailyBoard(value('daily'), card, game);
  if (parameters.has('challenge')) return challenge(value('challenge'), card, game);
  if (parameters.has('practice')) return practice(value('practice'), Number(value('step')), card);
  return game.readLink(parameters, dealContext(card, game));
}

/** An engine that fails is one more cause, so that the screen never waits for good. */
export const readRoute = (query: string, card: GameCard, game: Game): Promise<Linked> =>
  readQuery(query, card, game).catch(() => refuse(t.link.failed));
