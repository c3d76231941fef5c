import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readMessage } from '../../../../src/games/slide/formats/message.ts';
import { applyMoves, isSolved } from '../../../../src/games/slide/rules/geometry.ts';
import { checkBoard } from '../../../../src/games/slide/rules/setup.ts';
import { mangled } from '../../../core/samples.ts';
import { readJsonLines, sharedData } from '../../../shared-data.ts';
import { variantsOf } from '../../text-forms.ts';

const tiles = [1, 2, 3, 0, 5, 6, 4, 7, 8];
const pushes = ['U', 'LL'];
const OWN_FORMS = [
  { form: 'a link', text: 'https://example.org/fifteen.html#3x3:1,2,3,0,5,6,4,7,8', width: 3, tiles },
  { form: 'a solution on the next line', text: '1 2 3/0 5 6/4 7 8\nUL2', width: 3, tiles, pushes },
  { form: 'a solution on the same line', text: '1 2 3/0 5 6/4 7 8 U L2', width: 3, tiles, pushes },
  { form: 'labels', text: '3x3\nScramble: 1 2 3/0 5 6/4 7 8\nSolution (3): ul2\nTime: 1.5', width: 3, tiles, pushes },
  ...[
    'Week 12 2027\n1 2 3\n0 5 6\n4 7 8',
    '31/01/2027\n1 2 3/0 5 6/4 7 8',
    '[12:30] Ann: try 1 2 3/0 5 6/4 7 8, please',
    '1 2 3/0 5 6/4 7 8\nDull',
    '3x3 : 1, 2, 3, 0, 5,\n6, 4, 7, 8',
    ...['_', '__', '-', '.', 'x', '*', '⬜'].map((gap) => `1 2 3\n${gap} 5 6\n4 7 8`),
    'Try 1 2 3/_ 5 6/4 7 8 if u like, the URL is below',
    '[1][2][3]\n[ ][5][6]\n[4][7][8]',
    '1,2,3\n,5,6\n4,7,8',
    '1️⃣2️⃣3️⃣\n⬛5️⃣6️⃣\n4️⃣7️⃣8️⃣',
    ':one: :two: :three:\n:black_large_square: :five: :six:\n:four: :seven: :eight:',
    '+---+---+---+\n| 1 | 2 | 3 |\n+---+---+---+\n|   | 5 | 6 |\n+---+---+---+\n| 4 | 7 | 8 |\n+---+---+---+',
    '1: 1 2 3\n2: 0 5 6\n3: 4 7 8',
    '  1 2 3\n1 1 2 3\n2 0 5 6\n3 4 7 8',
    '  a b c\n1 | 1 2 3\n2 | 0 5 6\n3 | 4 7 8',
  ].map((text) => ({ form: JSON.stringify(text), text, width: 3, tiles })),
  { form: 'an oblong ID with spaces', text: '3x2: 1, 2, 3, 4, 0, 5', width: 3, tiles: [1, 2, 3, 4, 0, 5] },
  ...[
    'Scramble: 1 2 3/0 5 6/4 7 8 Solution: UL2',
    '1 2 3/0 5 6/4 7 8 - ul2',
    '1 2 3/0 5 6/4 7 8\n[3] UL2',
    '3x3:1,2,3,0,5,6,4,7,8 UL2',
    'Solution: UL2\nScramble: 1 2 3/0 5 6/4 7 8',
    '1 2 3/_ 5 6/4 7 8 → UL2',
    ...[
      'Solution UL2',
      'Rozwiązanie – ul2',
      'UL2 3 moves',
      'UL2 3',
      '3 moves, U L2!',
      'Best (3) UL2 in 1.5 s',
      '**UL2** 🎉',
    ].map((moves) => `1 2 3/0 5 6/4 7 8\n${moves}`),
  ].map((text) => ({ form: JSON.stringify(text), text, width: 3, tiles, pushes })),
];
const forms = sharedData('board-forms.jsonl');

test.each([...OWN_FORMS, ...(forms ? readJsonLines(forms).filter((form) => form.tiles) : [])])(
  '$form reads the same however it is saved',
  (form) => {
    const value = { board: { width: form.width, tiles: form.tiles }, pushes: form.pushes };
    for (const variant of variantsOf(form.text))
      expect(readMessage(variant), String(variant)).toEqual({ ok: true, value });
  },
);

test.each([
  ['1 2 3/0 5 6/4 7 8\nUDUL3', { kind: 'illegal-move', place: 4, text: 'L3' }],
  ['1 2 3/0 5 6/4 7 8\nUDUXL2', { kind: 'not-a-move', place: 4, text: 'X' }],
  ['1 2 3/0 5 6/4 7 8\nUL2R', { kind: 'move-after-end', place: 3, text: 'R' }],
  ['1 2 3/0 5 6/4 7 8\nUL', { kind: 'unsolved' }],
  ['Title\n1 2 3\n0 x 6\n4 7 8', { kind: 'not-a-number', text: 'x' }],
  ['1 2 3/0 5 6/4 7 8\nUXL2', { kind: 'not-a-move', place: 2, text: 'X' }],
  ['1 2 3/4 5 0/x 7 8', { kind: 'not-a-number', text: 'x' }],
  ['6 7 x/1 2 3/4 5 0', { kind: 'not-a-number', text: 'x' }],
  [Uint8Array.of(52, 1, 2, 200, 3), { kind: 'not-text' }],
  ['1 2 3/0 5 6/4 7 8\nSolution UL 2 moves', { kind: 'unsolved' }],
  ['1 2 3/0 5 6/4 7 8\nSolution UDUXL2', { kind: 'not-a-move', place: 4, text: 'X' }],
  ['1 2 3/0 5 6/4 7 8\nUL2\nRL', { kind: 'move-after-end', place: 3, text: 'R' }],
  ['2 1 3\n_ 5 6\n4 7 8', { kind: 'unsolvable' }],
  ['1 2 3\n\u2800 5 6\n4 7 8', { kind: 'not-a-number', text: 'U+2800' }],
  ['1 2 3\n0 5 6\n4 7 8\n\n1 2 3\n4 0 6\n7 5 8', { kind: 'several-positions' }],
  ['1 2 3/0 5 6/4 7 8\nUL2\n1 2 3/4 0 6/7 5 8', { kind: 'several-positions' }],
  ['4x4#123456789', { kind: 'seed-only' }],
  ['4x2:1,2,3,0,5,6,4,7,8', { kind: 'wrong-side', name: 'width', side: 4, count: 9 }],
])('%j is refused with its true cause', (text, problem) => {
  expect(readMessage(text).problem).toEqual(problem);
});

test.each(OWN_FORMS.slice(0, 7))('whatever is accepted of $form, mangled, can be played', ({ text }) => {
  fc.assert(
    fc.property(mangled(text), (edited) => {
      const { value, problem } = readMessage(edited);
      expect(problem?.kind ?? checkBoard(value.board).ok).toBeTruthy();
      if (value?.pushes) expect(isSolved(applyMoves(value.board, value.pushes.join('')).tiles)).toBe(true);
    }),
    { numRuns: 500 },
  );
});

test.each(['⬆️⬅️⬅️', 'Solution ↑ ← ←', 'up, left, left'])('moves may be written as %s', (moves) => {
  expect(readMessage(`1 2 3/0 5 6/4 7 8\n${moves}`).value.pushes).toEqual(['U', 'L', 'L']);
});

const typed = sharedData('typed-forms.jsonl');

test.skipIf(!typed)('positions are read as people type them', () => {
  for (const { text, width, tiles, solution } of readJsonLines(typed).filter((form) => form.tiles)) {
    const { board, pushes } = readMessage(text).value;
    expect([board, pushes?.join('')]).toEqual([{ width, tiles }, solution]);
  }
});

test('a long run of spaces among the moves is read through', () => {
  expect(readMessage(`1 2 3/0 5 6/4 7 8\nUDU${' '.repeat(900_000)}L2 (5 moves)`).value.pushes).toHaveLength(4);
});
