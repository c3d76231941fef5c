import { BEGINNER_BOARD, IPHONE, TWO_DIGS } from '../fixtures.ts';
import { cellAt } from '../play-mines.ts';
import { skipAhead } from '../skip-ahead.ts';
import { type Guide, howToPlay, LEVEL, MENU, menuItem, SHEET } from './guide.ts';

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
  await guide.sheet('mines-more-levels', '[data-item=more]', '.shapes');
  await guide.sheet('mines-custom-size', '[data-item=custom]', 'form');
  await guide.closeSheets(3);
  await howToPlay(guide, 'mines');
  await tab.waitAndTap(MENU);
  await guide.sheet('mines-settings', '[data-item=settings]', '.choices');
  await guide.closeSheets();
  await tab.waitAndTap(MENU);
  await guide.sheet('mines-tools', '[data-item=tools]', '[data-item=export]');
  await guide.sheet('mines-export', '[data-item=export]', '.sheet-body > p');
  await tab.evaluate(() => void Object.defineProperty(navigator, 'clipboard', { value: undefined }));
  await guide.sheet('copy-by-hand', menuItem(3), 'textarea[readonly]');
  await guide.closeSheets();
  await riddle(guide);
  await analysis(guide);
}

/** Runs in the page: a picture with no minefield in it is pasted. */
function pastePicture(): void {
  const canvas = document.createElement('canvas');
  canvas.getContext('2d')?.fillRect(60, 30, 120, 70);
  canvas.toBlob((blob) => {
    const files = [new File([blob as Blob], 'picture.png', { type: 'image/png' })];
    document.dispatchEvent(Object.assign(new Event('paste'), { clipboardData: { files, getData: String } }));
  });
}

async function analysis(guide: Guide): Promise<void> {
  const { tab } = guide;
  await tab.visit('#/analysis?view=1c1Fc,111cF,ccccc');
  await guide.stop('analysis', '[data-hinted]');
  await guide.sheet('analysis-share', '[data-action=share]', '[data-item=picture]:enabled');
  await guide.closeSheets();
  await tab.waitAndTap('[data-item=paint]');
  await guide.stop('analysis-brushes', '[data-brush]');
  await tab.waitAndTap('[data-item=done]');
  await tab.evaluate(pastePicture);
  await guide.stop('analysis-corners', `${SHEET} [data-corner]`);
  await tab.waitAndTap(`${SHEET} [data-action=confirm]`);
  await guide.stop('analysis-screenshot', '[data-status=ready] .analysis-picture canvas');
  await guide.sheet('analysis-correction', '.analysis-picture', '[data-brush]');
  await guide.closeSheets();
}

async function riddle(guide: Guide): Promise<void> {
  const { tab } = guide;
  await tab.waitAndTap(LEVEL);
  await tab.waitAndTap('[data-item=more]');
  await guide.sheet('mines-riddles', '[data-item=riddles]', '.mines-riddles');
  await tab.waitAndTap('[data-riddle=liar]');
  await tab.waitAndTap('[data-rule] [data-state=open]:not(.silent)');
  await guide.stop('mines-riddle', '[data-first-light]');
  await tab.waitAndTap(LEVEL);
  await tab.waitAndTap('.named .key');
  await tab.seeNo('[data-rule]');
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
  await tab.visit('#/make?game=mines');
  await guide.focusIsOnCell();
  await tab.key('Enter');
  await guide.stop('mines-make', '[data-mark$=subject]');
  await guide.sheet('mines-make-terms', '[data-item=size]', '[data-item=clear]');
  await tab.waitAndTap('[data-item=clear]');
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
  await guide.stop('mines-won', '.result:has([data-item=keep-data]) .details');
  await guide.sheet('install-on-iphone', '.result [data-item=keep-data]', '.steps ~ button');
  await guide.closeSheets();
  await tab.waitAndTap('.details > summary');
  await guide.stop('mines-details', '.result .figures');
  await tab.waitAndTap('.details > summary');
}
