import assert from 'node:assert/strict';
import { cellAt } from '../../browser/play-mines.ts';
import { KEYS, type Visitor } from '../visitor.ts';

const MINEFIELD = '.........,.........,..*....*.,.*.......,....*....,*.......*,..*..*...,.......*.,*........';

/** Runs in the page. iOS zooms in on a focused field whose text is under 16 px, and does not zoom out again. */
function faults(): string[] {
  const isSmall = (field: Element): boolean => Number.parseFloat(getComputedStyle(field).fontSize) < 16;
  const small = [...document.querySelectorAll('.field, select, textarea')].filter(isSmall);
  const isTooWide = document.documentElement.scrollWidth > innerWidth;
  return [...small.map(({ outerHTML }) => `small text in ${outerHTML}`), ...(isTooWide ? ['too wide'] : [])];
}

/** Goes through the main screens in one theme. */
export async function screens(visitor: Visitor, theme: string): Promise<void> {
  const at = async (name: string, selector: string): Promise<void> => {
    await visitor.see(selector);
    assert.deepEqual(await visitor.run(faults), [], name);
    await visitor.look(`${theme}-${name}`.toLowerCase());
  };
  const sheet = async (name: string, opener: string): Promise<void> => {
    await visitor.press(opener);
    await visitor.centreOf('.sheet.modal[open] h2');
    await at(name, '.sheet.modal[open]');
    await visitor.key(KEYS.escape);
    await visitor.seeNo('.sheet');
  };

  await visitor.visit('#/settings');
  await visitor.tap('.choices label', theme);
  await at('settings', `[data-theme=${theme.toLowerCase()}]`);

  await visitor.visit(`#/mines?rows=${MINEFIELD}`);
  await sheet('mines-levels', 'Level');
  await sheet('mines-menu', 'Menu');
  await visitor.tap(cellAt('0,0'));
  await visitor.hold(cellAt('2,2'), () => visitor.see('[data-state=flag]'));
  await visitor.act('hint');
  await at('mines', '[data-hint]');
  await visitor.tap(cellAt('4,4'));
  await at('mines-result', '.result');
  await visitor.tap('.result .key-row > :first-child');
  await visitor.tap('.moment button:enabled');
  await at('replay', '.replay');

  await visitor.visit('#/slide');
  await at('slide-start', '.at-start');
  await visitor.visit('#/slide?tiles=1,2,3,4,5,6,7,8,9,0,10,11,13,14,15,12');
  await visitor.act('hint');
  await at('slide', '[data-hinted]');
  await sheet('slide-levels', 'Level');

  await visitor.visit('#/snake?width=8&height=10');
  await at('snake', '[data-head]');
  await sheet('snake-levels', 'Level');

  for (const name of ['records', 'daily']) {
    await visitor.visit(`#/${name}`);
    await at(name, '.page');
  }
  await visitor.visit('#/');
  await at('home', '.home');
}
