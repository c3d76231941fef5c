import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readAnyFile } from '../../../../src/games/mines/formats/any-file.ts';
import { rowsOf } from '../../../../src/games/mines/rules/geometry.ts';
import { englishMessages } from '../../../../tools/messages/english.ts';
import { mangled } from '../../../core/samples.ts';
import { readJsonLines, sharedData } from '../../../shared-data.ts';
import { variantsOf } from '../../text-forms.ts';
import { rawvf, SAMPLE } from './replay-files.ts';

const problemMessages = englishMessages('mines', 'fileProblems');

function read(input: string | Uint8Array) {
  const file = readAnyFile(input);
  if (!file.ok) return file.problem;
  const { start, width } = file.value.board;
  return {
    rows: rowsOf(file.value.board),
    start: start === undefined ? undefined : [start % width, Math.floor(start / width)],
  };
}

const rows = ['..*.', '....', '*...'];
const OWN_FORMS = [
  { form: 'an unmasked ID', text: '4x3:1,1,u208', rows, start: [1, 1] },
  { form: 'an escaped link', text: 'https://example.org/mines.html#4x3n2%3A1%2C1%2Cu208', rows, start: [1, 1] },
  { form: 'an ID in a sentence', text: 'Try _4x3:1,1,u208_ or 4x3:1,1,u208, today', rows, start: [1, 1] },
  { form: 'an ID before a comma', text: '4x3:1,1,u208, a hard one', rows, start: [1, 1] },
  { form: 'an ID with spaces, on two lines', text: '4x3: 1, 1, u20\n8\na bad one', rows, start: [1, 1] },
  { form: 'hexadecimal after a label', text: 'Mines: 02\nMBF: `04 03 00 02 02 00 00 02`', rows },
  { form: 'a position with flags and numbers', text: '4x3x2\n01FH\n12HH\nMHHH', rows },
  { form: 'hexadecimal in a row', text: '0403000202000002', rows },
  { form: 'hexadecimal as code', text: '0x04, 0x03, 0x00, 0x02,\n0x02, 0x00, 0x00, 0x02', rows },
  {
    form: 'numbers around the letter x',
    text: 'x x x 1 0\n4 x 4 1 0\n2 x 2 0 0\n2 2 3 1 1\n1 x 2 x 1',
    rows: ['***..', '.*...', '.*...', '.....', '.*.*.'],
  },
  { form: 'RAWVF', text: rawvf(SAMPLE), rows: SAMPLE.rows },
];
const forms = sharedData('board-forms.jsonl');

test.each([...OWN_FORMS, ...(forms ? readJsonLines(forms).filter((form) => form.rows) : [])])(
  '$form reads the same however it is saved',
  ({ text, rows: expected, start }) => {
    for (const variant of variantsOf(text)) expect(read(variant), String(variant)).toEqual({ rows: expected, start });
  },
);

test.each([
  ['4x3x2\nHHHH\nH1FH\nHHHH', { kind: 'mines-not-held', stated: 2, found: 1 }],
  ['4x3x2\nHHHH\nH1FH', { kind: 'cut-off' }],
  ['9x9n10#12345', { kind: 'no-mines-in-id' }],
  ['9x9:r10,u,abcdef', { kind: 'no-mines-in-id' }],
  ['9x9:6,3,m9002', { kind: 'cut-off' }],
  ['4x3:2,0,u208', { kind: 'bad-start', typed: '2,0' }],
  ['200x3:2,0,u208', { kind: 'oversized', width: 200, height: 3, most: 100 }],
  ['04 03 00 02 02 00', { kind: 'cut-off' }],
  // These are the puzzle's, to open or to refuse.
  ['3x3\n1 2 3\n4 5 6\n0 7 8', { kind: 'no-board' }],
  ['1 2 3\n* 4 5\n7 8 6', { kind: 'no-board' }],
  ['1 2 3\n4 x 6\n7 5 8', { kind: 'no-board' }],
  ['1,2,3,4\n5,6,7,8\n9,10,11,12\n13,15,14,0', { kind: 'no-board' }],
])('%j is refused with its true cause', (text, problem) => {
  expect(read(text)).toEqual(problem);
});

test.each(OWN_FORMS)('$form is read or refused with a reason, however it is mangled', ({ text }) => {
  fc.assert(
    fc.property(mangled(text), (edited) => {
      const { kind, rows: found } = read(edited);
      if (kind) expect(problemMessages).toHaveProperty(kind);
      else expect(found.join('')).toMatch(/\*.*\.|\..*\*/);
    }),
    { numRuns: 500 },
  );
});
