// @vitest-environment jsdom
import { expect, test } from 'vitest';
import { resultsChart } from '../../src/app/records/chart.ts';
import { bestOf } from '../../src/core/result.ts';
import { result } from '../core/samples.ts';

/** The chart is 240 wide and 100 high, with 0 at the top. */
function chartOf(figures: object[]) {
  const results = figures.map((fields, index) => result({ ...fields, endedAt: Date.UTC(2027, 0, index + 1, 12) }));
  const chart = resultsChart(results, bestOf(results));
  const texts = (selector: string) =>
    chart
      .find(selector)
      .get()
      .map((part) => part.textContent.replace(/\s/g, ' '));
  const points = (name: string) =>
    [
      ...chart
        .find(`.${name}`)
        .attr('d')
        .matchAll(/([\d.]+) ([\d.]+)/g),
    ].map(([, x, y]) => [Number(x), Number(y)]);
  return { texts, points };
}

const times = (...seconds: number[]) => seconds.map((time) => ({ time: time * 1000 }));

test('the best time is at the top, and the trend joins the medians of equal stretches', () => {
  const { texts, points } = chartOf(times(50, 30, 40, 20, 10, 26));
  expect(points('dots')).toEqual([
    [0, 100],
    [48, 50],
    [96, 75],
    [144, 25],
    [192, 0],
    [240, 40],
  ]);
  expect([points('best'), points('trend')]).toEqual([
    [[192, 0]],
    [
      [48, 75],
      [192, 25],
    ],
  ]);
  expect(texts('.scale span')).toEqual(['0:10.00', '0:50.00']);
  expect(texts('p')).toEqual(['Your typical result went from 0:40.00 to 0:20.00.']);
  expect(texts('td:last-child')).toEqual(['0:40.00', '0:20.00']);
  expect(texts('.dates span')).toEqual([
    expect.stringMatching(/^Jan [12], 2027$/),
    expect.stringMatching(/^Jan [67], 2027$/),
  ]);
});

test('the best score is at the top too', () => {
  const { texts, points } = chartOf([4, 24, 14].map((score) => ({ score, outcome: 'lost' })));
  expect(points('dots')).toEqual([
    [0, 100],
    [120, 0],
    [240, 50],
  ]);
  expect(texts('.scale span')).toEqual(['24', '4']);
});

test('one forgotten game is pinned to the floor, and does not flatten the rest', () => {
  const { texts, points } = chartOf(times(...Array.from({ length: 39 }, (_, index) => 10 + (index % 3) * 5), 9000));
  expect(texts('.scale span')).toEqual(['0:10.00', '0:20.00']);
  expect(
    points('dots')
      .slice(-3)
      .map(([, y]) => y),
  ).toEqual([50, 100, 100]);
});

test('equal results lie along the top, and thousands make few dots and twelve stretches', () => {
  const { points } = chartOf(times(...Array(3000).fill(12)));
  expect([points('dots').length, points('trend').length]).toEqual([150, 12]);
  expect(new Set(points('dots').map(([, y]) => y))).toEqual(new Set([0]));
});
