// @vitest-environment jsdom
import $ from 'jquery';
import { expect, onTestFinished, test } from 'vitest';
import { showWorkbench } from '../../../../src/app/workbench/screen.ts';
import { writeMadeCode } from '../../../../src/core/made-link.ts';
import { blankDraft, painted, setupOf } from '../../../../src/games/snake/rules/draft.ts';
import { rules } from '../../../../src/games/snake/rules/rules.ts';
import { SIZES } from '../../../../src/games/snake/rules/setup.ts';
import { canTurn } from '../../../../src/games/snake/view/turning.ts';
import { rereadSettings } from '../../../../src/platform/storage/settings.ts';
import { storageTrouble } from '../../../../src/platform/storage/trouble.ts';
import { el } from '../../../../src/ui/dom/elements.ts';
import { relaxedSetting } from '../../../../src/ui/look/relaxed.ts';
import { act, status } from '../../../app/mount.ts';
import { open, pass, type, withFakeTime } from './field.ts';

withFakeTime();

const BLANK = blankDraft({ ...SIZES.small, wraps: false, speed: 'classic', seed: 1 });
const ONE_APPLE = painted(BLANK, [76], 'o', 'off');
const hint = () => $('[data-hint]').text();

function storeElsewhere(value) {
  localStorage.setItem('pocket-classics:setting:snake.draft', JSON.stringify({ format: 1, value, changedAt: 1 }));
  rereadSettings();
}

async function openEditor(query = '') {
  const visit = new AbortController();
  const root = el('main').appendTo(document.body);
  onTestFinished(() => {
    visit.abort();
    root.remove();
    localStorage.clear();
  });
  await showWorkbench({ root, name: 'make', query: `game=snake${query}`, signal: visit.signal });
  return visit.signal;
}

test('a draft from another tab shows, is one undo away, and a shelf that cannot be read is told of', async () => {
  const troubles = [];
  storageTrouble.listen((trouble) => troubles.push(trouble), await openEditor());
  storeElsewhere(ONE_APPLE);
  await expect.poll(hint).toContain('eat the apple');
  expect([$('[data-cell="6,7"]').attr('aria-label'), troubles]).toEqual(['Apple', ['noDatabase']]);
  act('undo');
  expect($('[data-cell="6,7"]').attr('aria-label')).toBe('Grass');
});

test('a try is played as it was painted, and its Share sends that field whatever the draft has become', async () => {
  const setup = setupOf(ONE_APPLE);
  expect(canTurn(setup)).toBe(false);
  const { leave } = await open(`trial=${await writeMadeCode({ game: 'snake', rules: rules.version, setup })}`);
  expect($('.caption').text()).toBe('Your own try Painted field');
  type(' ');
  await pass(3000);
  expect(status()).toBe('won');
  const [send] = /&send=.*/.exec($('.result a[data-action=share]').attr('href'));
  leave();
  storeElsewhere(BLANK);
  await openEditor(send);
  await expect.poll(() => $('main').text()).toContain('To beat: 0:00.50');
  relaxedSetting.set(true);
  storeElsewhere(ONE_APPLE);
  await expect.poll(hint).toBe('You won it. Now you can share it.');
});
