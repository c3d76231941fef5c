import { SMALL_FIELD } from '../fixtures.ts';
import { pilotedRun } from '../play-snake.ts';
import { type Guide, howToPlay, LEVEL, MENU, SHEET } from './guide.ts';

async function choosePad(guide: Guide, side: string): Promise<void> {
  for (const selector of [MENU, '[data-item=settings]', `${SHEET} label:has([value=${side}])`])
    await guide.tab.waitAndTap(selector);
  await guide.closeSheets();
}

export async function snake(guide: Guide): Promise<void> {
  const { tab } = guide;
  await tab.visit(SMALL_FIELD);
  await guide.stop('snake-start', '.snake-sign .on');
  await choosePad(guide, 'right');
  await guide.stop('snake-pad', '.snake-pad');
  await choosePad(guide, 'off');
  await howToPlay(guide, 'snake');
  await guide.sheet('snake-levels', LEVEL, '.snake-modes');
  await guide.sheet('snake-terms', '[data-item=terms]', '.snake-terms');
  await guide.closeSheets(2);
  await tab.key(' ');
  await guide.stop('snake-lost', '.result');

  const best = pilotedRun({ mode: 'classic', width: 14, height: 20, speed: 'classic', seed: 3 }, 8);
  const rival = { outcome: 'lost', moves: 9, score: 4, helped: false, log: best.log, time: best.time };
  await tab.visit('#/');
  await guide.store({
    [`save:snake:${best.id}`]: { ...best, log: '', time: 0, purpose: { kind: 'race', rival }, savedAt: Date.now() },
  });
  await tab.visit('#/snake');
  await guide.stop('snake-ghost', '.snake-sign:has(.icon)');
  await tab.waitAndTap(MENU);
  await tab.waitAndTap(`${SHEET} [data-item=restart] + .menu-item`);
  await guide.stop('snake-autopilot', '[data-status=playing] .snake-sign .on');

  await tab.visit('#/snake?players=2&width=16&height=16');
  await guide.stop('snake-duel', '[data-second-head]');

  await tab.visit('#/make?game=snake');
  await guide.focusIsOnCell();
  for (const key of ['ArrowRight', 'Enter']) await tab.key(key);
  await guide.stop('snake-make', '[data-flaw]');
  await guide.sheet('snake-make-terms', '[data-item=size]', '[data-item=clear]');
  await tab.waitAndTap('[data-item=clear]');

  await tab.visit('#/drills?game=snake&skill=tight');
  await guide.stop('snake-drill', '[data-status=ready] .snake-sign .on');
  await tab.waitAndTap('[data-action=hint]');
  await guide.stop('snake-drill-answer', '[data-verdict]');
}
