// @vitest-environment jsdom
import $ from 'jquery';
import { expect, onTestFinished, test, vi } from 'vitest';
import { playDrill } from '../../../../src/app/drills/play.ts';
import { loadGame } from '../../../../src/app/games.ts';
import { GameLayout } from '../../../../src/app/play/bars/layout.ts';
import { card } from '../../../../src/games/mines/index.ts';
import { training } from '../../../../src/games/mines/play/training.ts';
import { button } from '../../../../src/ui/controls/buttons.ts';
import { el } from '../../../../src/ui/dom/elements.ts';
import { press } from '../../../app/mount.ts';

vi.mock('../../../../src/games/mines/play/engine.ts', () => import('../engine-in-thread.ts'));

const cell = (place: string) => $(`[data-cell="${place}"]`);
const tap = (place: string) => cell(place)[0].click();

const plain = (text: string) => text.replaceAll('\u2060', '');

async function open(rows = ['.....', '#*!*#', '#*##*']) {
  const visit = new AbortController();
  const { signal } = visit;
  $('main').remove();
  const layout = new GameLayout(el('main').appendTo(document.body), card, '#/drills');
  onTestFinished(() => visit.abort());
  const stage = await training.drillBoard({ rows }, 0, signal);
  const onEnd = vi.fn();
  const end = (isSolved, text, { more, places } = {}) => {
    onEnd(isSolved, text);
    layout.bar.text(places ?? '');
    if (more) layout.bar.append(button(more.label, more.onPress));
  };
  const controls = playDrill({ card, game: await loadGame(card), layout, signal, onEnd: end }, stage);
  return { ...controls, onEnd };
}

test.each(['0,1', '2,1', '4,1'])('the certain cell at %s solves a drill', async (place) => {
  const { onEnd } = await open();
  tap(place);
  expect(onEnd.mock.calls).toEqual([[true, 'That tile had to be safe.']]);
  expect(cell(place).attr('data-state')).toBe('open');
});

const marked = (role: string) =>
  $(`[data-mark^=${role}]`)
    .get()
    .map((each) => each.dataset.cell);

test('a dug mine is explained at its own cell, and the answer follows', async () => {
  const { onEnd } = await open();
  tap('3,1');
  expect(onEnd.mock.calls).toEqual([
    [false, 'These numbers only fit with mines beside the outer two. So you dug a mine. The green tile was safe.'],
  ]);
  expect(['dug-mine', 'mine', 'clue', 'safe'].map(marked)).toEqual([['3,1'], ['1,1'], ['1,0', '2,0', '3,0'], ['2,1']]);
  expect($('.bar').text(), 'for a screen reader').toContain('Safe: Row 2, column 3.');
});

test('a guess beside a number shows where else that number’s mine could be', async () => {
  const { onEnd } = await open(['...#', '#*!#', '*#*#']);
  tap('0,1');
  expect(onEnd.mock.calls).toEqual([
    [false, 'You guessed: this 1 could have a mine in any striped tile. The green tile was safe.'],
  ]);
  expect(['shared', 'shared-subject', 'safe'].map(marked)).toEqual([['0,1', '1,1'], ['0,1'], ['2,1']]);
});

test.each(['2,2', '1,2'])(
  'a guess at %s, lucky or not, leaves the position with its answer and its walk',
  async (place) => {
    const { onEnd } = await open();
    tap(place);
    expect(onEnd.mock.calls).toEqual([[false, expect.stringMatching(/^You guessed: no number touches your tile/)]]);
    expect([cell(place).attr('data-state'), marked('subject'), marked('safe')]).toEqual(['covered', [place], ['2,1']]);
    press('Why?');
    expect([$('[data-hint]').text(), document.activeElement.textContent]).toEqual([
      expect.stringContaining('allows only one mine'),
      'Next',
    ]);
    press('Back');
    expect([$('[data-hint]').length, cell('2,1').attr('data-mark')]).toEqual([0, 'safe']);
  },
);

test('flags and chords work, and the answer is shown without the player’s own flags', async () => {
  const chorded = await open();
  chorded.barButtons[0][0].click();
  for (const place of ['1,1', '0,0']) tap(place);
  expect(chorded.onEnd.mock.calls[0][0]).toBe(true);

  const { barButtons, showAnswer, onEnd } = await open();
  barButtons[0][0].click();
  tap('2,1');
  expect(onEnd).not.toHaveBeenCalled();
  showAnswer();
  expect([onEnd.mock.calls[0][0], $('[data-state=flag]').length, $('.counters').text()]).toEqual([
    false,
    0,
    'Mines left: 4',
  ]);
});

test('advice names the skill, whatever the cause', () => {
  expect(plain(training.advice({ skill: '1-2', cause: 'guess' }))).toBe('Practise the 1-2 pattern.');
  expect(training.advice({ skill: 'chain', cause: 'constructor' })).toBe('Practise “what if” thinking.');
});
