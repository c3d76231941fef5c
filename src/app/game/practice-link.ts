import { accept, refuse } from '../../core/outcome.ts';
import { performanceAt } from '../../core/playhead.ts';
import { isOver } from '../../core/rules.ts';
import type { GameCard } from '../../ui/game/card.ts';
import { t } from '../../ui/locales/index.ts';
import { openReplay } from '../replay/open.ts';
import { boardOf, type Linked } from './runs.ts';

/** Practice from a step of a replay that this device keeps. */
export async function openPractice(id: string, step: number, card: GameCard): Promise<Linked> {
  const opened = await openReplay(id);
  if (!opened.ok) return opened;
  if (opened.value.card !== card) return refuse(t.replay.missing);
  const { run, replay } = opened.value;
  const wanted = replay.at(Math.floor(step) || 0);
  const from = isOver(wanted.head.status) ? replay.at(wanted.index - 1) : wanted;
  const played = replay.upTo(from);
  // From its very start, a stage is only tried again.
  return accept({ ...boardOf(run), ...played, origin: run.stage && played.log === '' ? 'given' : 'practice' });
}

/** The board of another program's replay, with its time to beat where it has one. */
export async function openAgainst(id: string, card: GameCard): Promise<Linked> {
  const opened = await openReplay(id);
  if (!opened.ok) return opened;
  const { game, run, replay } = opened.value;
  if (opened.value.card !== card || !run.source) return refuse(t.replay.missing);
  const performance = performanceAt(game.rules, replay.end.head);
  const hasTime = performance.outcome === 'won' && !run.source.isUntimed;
  const rival = hasTime ? ({ ...performance, who: 'friend', isReplay: true } as const) : undefined;
  return accept({ setup: run.setup, rival, origin: 'given' });
}
