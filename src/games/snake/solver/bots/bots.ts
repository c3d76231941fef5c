import type { Move } from '../../../../core/rules.ts';
import { moveOf } from '../../rules/duel/rules.ts';
import type { BotName } from '../../rules/setup.ts';
import { type State, snakesOf } from '../../rules/state.ts';
import { easyBot, mediumBot } from './foragers.ts';
import { hardBot } from './hard.ts';
import { type Bot, sightOf } from './sight.ts';

export const BOT_NAMED: Record<BotName, Bot> = { easy: easyBot, medium: mediumBot, hard: hardBot };

/** A bot's turn for the coming step. There is none between rounds, where it goes straight on, or where it has turned already. */
export function botMove(bot: Bot, state: State, seat: number): Move | undefined {
  const { duel } = state;
  const snake = snakesOf(state)[seat];
  if (!duel || duel.isRoundOver || duel.count > 0 || snake.turns.length > 0) return undefined;
  const heading = bot(sightOf(state, seat));
  return heading === snake.heading ? undefined : moveOf(seat, heading);
}
