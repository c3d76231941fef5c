import { readChallenge } from '../../core/challenge.ts';
import { accept, refuse } from '../../core/outcome.ts';
import type { Rival } from '../../core/run.ts';
import type { GameCard } from '../../ui/game/card.ts';
import type { Game } from '../../ui/game/game.ts';
import { describeWithAids } from '../wording/results.ts';
import { dayOfBoard, isTried } from './daily-board.ts';
import type { Linked } from './runs.ts';
import { gameTexts as t } from './texts/index.ts';

function greetingFrom(rival: Rival): string {
  if (rival.origin === 'practice') return t.link.knownBoard(describeWithAids(rival));
  return (rival.log === undefined ? t.link.unchecked : t.link.checked)(describeWithAids(rival));
}

export async function openChallenge(code: string, card: GameCard, game: Game): Promise<Linked> {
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
