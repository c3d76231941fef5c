// @vitest-environment jsdom
import $ from 'jquery';
import { afterEach, expect, test, vi } from 'vitest';
import { offerLinkToApp } from '../../src/app/install/friends-link.ts';
import { safariWarning } from '../../src/app/install/protect-data.ts';
import { card } from '../../src/games/slide/index.ts';
import { IPHONE } from '../../tools/browser/fixtures.ts';
import { mountGame, press, remountGame } from './mount.ts';

const LINK = 'tiles=1%2C2%2C3%2C4%2C5%2C6%2C0%2C7%2C8';
const isOffered = () => $('.words').text().includes('Copy link');

function useDevice(userAgent: string, standalone = false) {
  const writeText = vi.fn(async () => {});
  vi.stubGlobal('navigator', { userAgent, standalone, languages: ['en'], clipboard: { writeText } });
  return writeText;
}

afterEach(() => vi.unstubAllGlobals());

test('Safari offers the link as it came, although the address has given way, until the first move', async () => {
  const writeText = useDevice(IPHONE);
  await mountGame(card, LINK);
  press('Copy link');
  expect([location.hash, writeText.mock.calls]).toEqual(['#/slide', [[`${location.origin}/#/slide?${LINK}`]]]);
  await expect.poll(() => $('.words').text()).toContain('Copied');
  document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowLeft', bubbles: true }));
  expect($('.words').length).toBe(0);
});

test.each([
  ['in the installed app', IPHONE, true, null, LINK],
  ['on Android', 'Mozilla/5.0 (Linux; Android 15) AppleWebKit/537.36 Chrome/140.0', false, null, LINK],
  ['on a board that was chosen in the app', IPHONE, false, { isOnward: true }, LINK],
  ['for a link that only names a level', IPHONE, false, null, 'size=3'],
  ['for a link that does not open', IPHONE, false, null, 'tiles=1'],
])('nothing is offered %s', async (_, userAgent, standalone, state, query) => {
  useDevice(userAgent, standalone);
  history.replaceState(state, '');
  await remountGame(card, query);
  expect(isOffered()).toBe(false);
});

test('a player who began at the home screen is still told to install the app', () => {
  useDevice(IPHONE);
  history.replaceState({ depth: 1 }, '', '#/slide');
  expect(safariWarning(new AbortController().signal)?.text()).toContain('Install the app');
});

test('the offer keeps what the panel was saying', async () => {
  const { screen } = await mountGame(card, LINK);
  screen.shown.words.note('Your friend won.');
  useDevice(IPHONE);
  offerLinkToApp('#/slide', screen.shown);
  expect($('.words p').text()).toMatch(/^Your friend won\. Have the app\?/);
});
