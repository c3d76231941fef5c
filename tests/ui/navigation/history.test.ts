// @vitest-environment jsdom
import * as v from 'valibot';
import { beforeEach, expect, test, vi } from 'vitest';
import { closeOnBack, goBack, navigate, renameRoute, watchRoute } from '../../../src/ui/navigation/history.ts';
import { placeHere } from '../../../src/ui/navigation/place.ts';

const drawn: string[] = [];
watchRoute(() => drawn.push(location.hash));

/** An entry that the app did not make, as a link from outside gives. */
function arriveAt(hash: string) {
  history.pushState(null, '', '#/outside');
  history.pushState(null, '', hash);
  renameRoute(hash);
  drawn.length = 0;
}
beforeEach(() => arriveAt('#/'));

const arrivesAt = (hash: string) => expect.poll(() => location.hash).toBe(hash);

function openSheet() {
  const close = vi.fn(() => release());
  const release = closeOnBack(close);
  return { close, release };
}

test('Back closes the sheets one at a time, and only then leaves the screen', async () => {
  navigate('#/mines');
  const [lower, upper] = [openSheet(), openSheet()];
  history.back();
  await vi.waitUntil(() => upper.close.mock.lastCall);
  expect(lower.close).not.toHaveBeenCalled();
  history.back();
  await vi.waitUntil(() => lower.close.mock.lastCall);
  expect(drawn).toEqual(['#/mines']);
  history.back();
  await expect.poll(() => drawn).toEqual(['#/mines', '#/']);
});

test.each([
  ['the browser’s', () => history.back()],
  ['the app’s', () => goBack('#/records')],
])('a sheet that was closed by hand costs %s Back no extra press', async (_, back) => {
  navigate('#/mines');
  openSheet().release();
  back();
  await expect.poll(() => drawn).toEqual(['#/mines', '#/']);
});

test('a link in a sheet takes the sheet’s place in the history', async () => {
  navigate('#/mines');
  const sheet = openSheet();
  navigate('#/replay');
  sheet.release();
  goBack('#/records');
  await expect.poll(() => drawn).toEqual(['#/mines', '#/replay', '#/mines']);
});

test('going home unwinds the history, so that one more Back leaves the app', async () => {
  for (const hash of ['#/records', '#/replay', '#/mines', '#/']) navigate(hash);
  await arrivesAt('#/');
  history.back();
  await arrivesAt('#/outside');
});

test('the app’s Back stays in the app where the player came from outside', () => {
  arriveAt('#/replay');
  goBack('#/records');
  expect(drawn).toEqual(['#/records']);
});

test('a new name for the screen draws nothing and adds no entry', async () => {
  navigate('#/mines?daily=2027-01-31');
  renameRoute('#/mines');
  expect([location.hash, drawn.length]).toEqual(['#/mines', 1]);
  history.back();
  await arrivesAt('#/');
});

test('Back redraws an earlier visit to a screen that has the same name', async () => {
  for (const hash of ['#/mines', '#/mines?stage=1']) {
    navigate(hash);
    placeHere(v.unknown());
    renameRoute('#/mines');
  }
  goBack('#/');
  await expect.poll(() => drawn).toEqual(['#/mines', '#/mines?stage=1', '#/mines']);
});
