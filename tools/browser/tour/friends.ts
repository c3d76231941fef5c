import { FORMAT } from '../../../src/core/fields.ts';
import { writeCode } from '../../../src/core/link-code.ts';
import { rules } from '../../../src/games/slide/rules/rules.ts';
import type { Guide } from './guide.ts';

/** From a friend with a long name, on a puzzle that two moves solve. */
const CHALLENGE = {
  format: FORMAT,
  game: 'slide',
  rules: rules.version,
  setup: { tiles: [1, 2, 3, 4, 0, 6, 7, 5, 8] },
  outcome: 'won',
  time: 95_000,
  moves: 2,
  helped: false,
  from: { id: 'friend', name: 'Maria Magdalena', round: 'first' },
};

export async function friends(guide: Guide): Promise<void> {
  const { tab } = guide;
  await tab.visit(`#/slide?challenge=${await writeCode(CHALLENGE)}`);
  await guide.stop('challenge', '[data-status=ready] .target');
  for (const tile of [5, 8]) await tab.waitAndTap(`[data-tile="${tile}"]`);
  await guide.stop('round-won', '.result [data-tally]');
  await guide.sheet('nickname', '.result [data-action=share]', '[name=nickname]');
  await guide.closeSheets();
  await tab.visit('#/records?friend=friend');
  await guide.stop('friend', '.standing [data-tally]');
}
