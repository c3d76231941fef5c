import { fileURLToPath } from 'node:url';
import { BEGINNER_BOARD, IPHONE, SMALL_FIELD, TWO_DIGS } from '../fixtures.ts';
import { cellAt } from '../play-mines.ts';
import { tileNumbered } from '../play-slide.ts';
import { pilotedRun } from '../play-snake.ts';
import { skipAhead } from '../skip-ahead.ts';
import { type Guide, LEVEL, MENU, menuItem, SHEET } from './guide.ts';

const PHOTO = fileURLToPath(new URL('../../../public/pictures/reef.webp', import.meta.url));

async function howToPlay(guide: Guide, game: string): Promise<void> {
  await guide.sheet(`${game}-menu`, MENU, '[data-item=help]');
  await guide.sheet(`${game}-how-to-play`, menuItem(1), 'ul.steps');
  await guide.closeSheets();
}

export async function minesSheets(guide: Guide): Promise<void> {
  const { tab } = guide;
  await tab.visit('#/mines?width=1000');
  await guide.stop('wrong-link', '[role=alert]');
  await tab.visit('#/mines?width=30&height=30&mines=850');
  await guide.stop('mines-large', '.pans');
  await tab.key(' ');
  await guide.stop('mines-too-dense', `${SHEET} [role=alert]`);
  await guide.closeSheets();

  await tab.visit('#/mines?shape=ring');
  await guide.stop('mines-shape', '.mines.hex');

  await tab.visit(BEGINNER_BOARD);
  await guide.sheet('mines-levels', LEVEL, '.named');
  await guide.sheet('mines-hexagons', `${SHEET} [value=hex]`, '.hexagons');
  await guide.sheet('mines-shapes', `${SHEET} [value=shapes]`, '.shapes');
  await guide.sheet('mines-custom-size', menuItem(1), 'form');
  await guide.closeSheets(2);
  await howToPlay(guide, 'mines');
  await tab.waitAndTap(MENU);
  await guide.sheet('mines-settings', '[data-item=settings]', '.choices');
  await guide.closeSheets();
  await tab.waitAndTap(MENU);
  await guide.sheet('mines-tools', '[data-item=tools]', '[data-item=import]');
  await guide.sheet('mines-import', '[data-item=import]', 'textarea');
  await guide.closeSheets();
  for (const selector of [MENU, '[data-item=tools]']) await tab.waitAndTap(selector);
  await guide.sheet('mines-export', '[data-item=export]', '.sheet-body > p');
  await tab.evaluate(() => void Object.defineProperty(navigator, 'clipboard', { value: undefined }));
  await guide.sheet('copy-by-hand', menuItem(3), 'textarea[readonly]');
  await guide.closeSheets();
}

export async function minesLost(guide: Guide): Promise<void> {
  const { tab } = guide;
  await tab.visit(BEGINNER_BOARD);
  await tab.waitAndTap(cellAt('0,0'));
  for (const selector of ['.bar [aria-pressed]', cellAt('2,2'), '.bar [aria-pressed]', MENU, `${SHEET} label.row`])
    await tab.waitAndTap(selector);
  await guide.closeSheets();
  await tab.see('.mines-grid:has(.odds):has([data-state=flag])');
  for (const _ of ['nudge', 'answer']) await tab.key('h');
  await guide.stop('mines-hint', '[data-hinted]');
  await tab.key('h');
  await guide.stop('mines-walk', '.mines-page');
  await tab.waitAndTap('[data-hint]');
  await tab.evaluate(skipAhead);
  await guide.sheet('give-up', '[data-action=new]', '.answers');
  await guide.closeSheets();
  await tab.waitAndTap('[data-status=playing] [data-action=pause]');
  await guide.stop('paused', '.pause-cover');
  await tab.waitAndTap('.pause-cover');
  await tab.waitAndTap(cellAt('4,4'));
  await guide.stop('mines-lost', '.result .mines-verdict:not(:empty)');
  await tab.waitAndTap('.result [data-item=review]');
  await tab.waitAndTap('.moment button:enabled');
  await guide.stop('replay', '.moment p:not(.soft)');
  await tab.visit('#/drills?game=mines&skill=chain');
  await guide.stop('mines-drill', '[data-status=ready] [data-action=flag]');
  await tab.waitAndTap('[data-action=hint]');
  await guide.stop('mines-drill-answer', '[data-verdict]');
  await tab.waitAndTap('.drill-words button');
  await guide.stop('mines-drill-walk', '.mines-page');
}

/** The page's first win, on an iPhone, which is when the player is told that Safari erases data. */
export async function minesWon(guide: Guide): Promise<void> {
  const { tab } = guide;
  await tab.evaluate((value) => void Object.defineProperty(navigator, 'userAgent', { value }), IPHONE);
  await tab.visit(TWO_DIGS);
  for (const place of ['0,0', '4,0']) await tab.waitAndTap(cellAt(place));
  await guide.stop('mines-won', 'body:has(.toast .primary) .result .details');
  await guide.sheet('install-on-iphone', '.toast .primary', '.steps ~ button');
  await guide.closeSheets();
  await tab.waitAndTap('.details summary');
  await guide.stop('mines-details', '.result .figures');
  await tab.waitAndTap('.details summary');
}

export async function slide(guide: Guide): Promise<void> {
  const { tab } = guide;
  await tab.visit('#/slide');
  await guide.stop('slide-start', '.at-start');
  await tab.visit('#/slide?tiles=1,2,3,4,5,6,7,8,9,10,0,11,13,14,15,12');
  await guide.stop('slide-ready', '.slide-peek');
  await howToPlay(guide, 'slide');
  await guide.sheet('slide-levels', LEVEL, '.slide-levels');
  await tab.waitAndTap('.slide-levels > .key');
  await guide.stop('slide-shaper', '.slide-shaper');
  await guide.closeSheets();
  await tab.waitAndTap(MENU);
  await guide.sheet('slide-settings', '[data-item=settings]', '.slide-board-size');
  await guide.closeSheets();
  await tab.waitAndTap(MENU);
  await tab.waitAndTap('[data-item=tools]');
  await guide.sheet('slide-paste', menuItem(1), 'textarea');
  await guide.closeSheets();
  await tab.chooseFile('photo', PHOTO);
  await guide.stop('slide-crop', '.slide-crop');
  await tab.waitAndTap(`${SHEET} .primary`);
  await tab.seeNo('.sheet');
  await guide.sheet('slide-pictures', '.slide-side > :first-child', '.slide-gallery .icon-key');
  await guide.sheet('slide-remove-photo', '.slide-gallery .icon-key', '.answers');
  await tab.key('Escape');
  await tab.waitAndTap('.slide-gallery button:has(.slide-plain)');
  await tab.waitAndTap('[data-action=hint]');
  await guide.stop('slide-hint', '[data-hinted]');
  for (const tile of [11, 12]) await tab.waitAndTap(tileNumbered(tile));
  await guide.stop('slide-won', '.slide-par:not(:has(.working))');
  // Details stays open from one result to the next.
  if ((await tab.count('.result details[open]')) === 0) await tab.waitAndTap('.result summary');
  await guide.stop('slide-details', '.slide-splits');
  await tab.waitAndTap('.result [data-item=review]');
  await guide.sheet('slide-phases', '[data-item=phases]', '.phases');
  await guide.closeSheets();
  await tab.visit('#/drills?game=slide&skill=pair');
  await guide.stop('slide-drill', '.spare');
}

async function choosePad(guide: Guide, side: string): Promise<void> {
  for (const selector of [MENU, '[data-item=settings]', `${SHEET} label:has([value=${side}])`])
    await guide.tab.waitAndTap(selector);
  await guide.closeSheets();
}

export async function snake(guide: Guide): Promise<void> {
  const { tab } = guide;
  await tab.visit(SMALL_FIELD);
  await guide.stop('snake-start', '.snake-message');
  await choosePad(guide, 'right');
  await guide.stop('snake-pad', '.snake-pad');
  await choosePad(guide, 'off');
  await howToPlay(guide, 'snake');
  await guide.sheet('snake-levels', LEVEL, '.snake-modes');
  await guide.closeSheets();
  await tab.key(' ');
  await guide.stop('snake-lost', '.result');

  const best = pilotedRun({ mode: 'classic', width: 14, height: 20, speed: 'classic', seed: 3 }, 8);
  const rival = { outcome: 'lost', moves: 9, score: 4, helped: false, log: best.log, time: best.time };
  await tab.visit('#/');
  await guide.store({
    [`save:snake:${best.id}`]: { ...best, log: '', time: 0, purpose: { kind: 'race', rival }, savedAt: Date.now() },
  });
  await tab.visit('#/snake');
  await guide.stop('snake-ghost', '.snake-sign .icon');
  await tab.waitAndTap(MENU);
  await tab.waitAndTap(`${SHEET} [data-item=restart] + .menu-item`);
  await guide.stop('snake-autopilot', '[data-status=playing] .snake-sign:not([hidden])');

  await tab.visit('#/drills?game=snake&skill=tight');
  await guide.stop('snake-drill', '[data-status=ready] .snake-sign');
  await tab.waitAndTap('[data-action=hint]');
  await guide.stop('snake-drill-answer', '[data-verdict]');
}
