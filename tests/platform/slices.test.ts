// @vitest-environment jsdom
import $ from 'jquery';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { inSlices, mapInSlices, stageOf } from '../../src/platform/slices.ts';
import { progressOn, working } from '../../src/ui/controls/busy-sign.ts';

// Every step takes longer than a slice.
beforeEach(() => {
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => (now += 100));
});
afterEach(() => vi.restoreAllMocks());

test('the sign shows how far each stage of long work has come', async () => {
  const { signal } = new AbortController();
  const sign = working('Counting', signal).appendTo('body');
  const seen = await mapInSlices([1, 2, 3, 4], () => sign.text(), stageOf(progressOn(signal), 0.2, 0.6));
  expect(seen).toEqual(['Counting', 'Counting 30%', 'Counting 40%', 'Counting 50%']);
  expect($('[role=progressbar]').attr('aria-valuenow')).toBe('60');
});

test('work goes no further once its signal has aborted', async () => {
  const leaving = new AbortController();
  let steps = 0;
  function* endless() {
    for (;;) yield ++steps;
  }
  void inSlices(endless(), () => steps === 3 && leaving.abort(), leaving.signal);
  await mapInSlices(Array(20).fill(0), Number);
  expect(steps).toBe(3);
});
