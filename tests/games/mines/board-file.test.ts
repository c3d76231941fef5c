import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Random } from '../../../src/core/random.ts';
import { boardOfRows, countMines, rowsOf, setupProblem } from '../../../src/games/mines/board.ts';
import { readBoard, writeMbf, writeText } from '../../../src/games/mines/board-file.ts';
import { scattered } from './solver/samples.ts';

const ROWS = ['..*.', '....', '*...'];
const TEXT = ROWS.join('\n');
const MBF = [4, 3, 0, 2, 2, 0, 0, 2];
const RAWVF =
  'RawVF_Version: Rev5\nPlayer: x\nWidth: 4\nHeight: 3\nMines: 2\nBoard:\n00*0\n0000\n*000\nEvents:\n0.00 lc 1 1 (8 8)\n';
const utf8 = (text: string) => new TextEncoder().encode(text);
const utf16 = (text: string) => Buffer.from(text, 'utf16le');

const side = fc.oneof(fc.integer({ min: 1, max: 100 }), fc.integer({ min: 1, max: 4 }));
const boards = fc
  .tuple(side, side, fc.nat(), fc.nat())
  .filter(([width, height]) => width * height > 1)
  .map(([width, height, count, seed]) => {
    const { mines } = scattered(width, height, 1 + (count % (width * height - 1)), 0, seed);
    return { width, height, mines: Uint8Array.from(mines) };
  });

describe('board files', () => {
  it('are written as the formats say', () => {
    expect([...writeMbf(boardOfRows(ROWS))]).toEqual(MBF);
    expect(writeText(boardOfRows(ROWS))).toBe(`${TEXT}\n`);
  });

  it('read back whatever was written', () => {
    fc.assert(
      fc.property(boards, (board) => {
        const text = writeText(board);
        const forms = [writeMbf(board), text, utf8(text), utf16(`\ufeff${text}`), rowsOf(board).join(',')];
        for (const form of forms) {
          const reading = readBoard(form);
          expect(reading.ok && writeText(reading.value)).toBe(text);
        }
      }),
      { numRuns: 200 },
    );
  });

  it.each([
    ['CRLF, a BOM and blank lines', utf8('\ufeff\r\n..*.\r\n\r\n....\r\n*...\r\n\r\n')],
    ['old line ends and an end-of-file mark', utf8('..*.\r....\r*...\r\x1a')],
    ['UTF-16', utf16(`\ufeff${TEXT}`)],
    ['big-endian UTF-16', utf16(`\ufeff${TEXT}`).swap16()],
    ['UTF-16 without a BOM', utf16(TEXT)],
    ['a title', `My best board...\n${TEXT}`],
    ['a title as long as a row', `Easy\n${TEXT}`],
    ['a title in Latin-1', Buffer.from(`Très dur\n${TEXT}`, 'latin1')],
    ['a title in Japanese', `初級\n${TEXT}`],
    ['a size as its title', `4x3\n${TEXT}`],
    ['a size and count as its title', `4x3/2\n${TEXT}`],
    ['a size as long as a row', `4x3 2\n${TEXT}`],
    ['a bare size line', `4 3 2\n${TEXT}`],
    ['a code fence and a closing line', `\`\`\`\n${TEXT}\n\`\`\`\nSent from my phone`],
    ['spaces, digits and other mine marks', ' 0 1 x 1\n 1 2 1 1\n X\t1 0 0 '],
    ['dots joined by autocorrection', '..*.\n….\n*…'],
    ['commas between rows', '..*.,....,*...'],
    ['a whole link', 'https://example.org/#/mines?rows=..*.,....,*...'],
    ['a spreadsheet export', '.;.;*;.\n.;.;.;.\n"*";.;.;.\n;;;'],
    ['RAWVF', RAWVF],
  ])('are read with %s', (_, input) => {
    expect(readBoard(input)).toEqual({ ok: true, value: boardOfRows(ROWS) });
  });

  it('keep a first row of digits that looks like a size', () => {
    expect(readBoard('1 1 1\n. * .\n. . .')).toEqual({ ok: true, value: boardOfRows(['...', '.*.', '...']) });
    expect(readBoard('1x1\n111')).toEqual({ ok: true, value: boardOfRows(['.*.', '...']) });
  });

  it.each([
    ['', { kind: 'no-board' }],
    ['Dear diary', { kind: 'no-board' }],
    [Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, 0, 0), { kind: 'no-board' }],
    ['.'.repeat(2 ** 20 + 1), { kind: 'too-long' }],
    ['..*.\n....\n*.', { kind: 'cut-off' }],
    ['Title\n..*.\n...\n*...', { kind: 'ragged', row: 2, line: 3, found: 3, expected: 4 }],
    ['..*\n....\n*...', { kind: 'ragged', row: 1 }],
    ['..*.,...,*...', { kind: 'ragged', row: 2 }],
    ['.o*.\n....\n*...', { kind: 'bad-character', line: 1, character: 'o' }],
    ['.MM.\n....\n*...', { kind: 'bad-character', line: 1, character: 'M' }],
    ['..*.\n....\n*??.', { kind: 'bad-character', line: 3, character: '?' }],
    ['.,,*\n.,,.', { kind: 'bad-character', line: 1 }],
    [`${TEXT}\nAnother\n${TEXT}`, { kind: 'several-boards', line: 5 }],
    [`*${'.'.repeat(100)}`, { kind: 'oversized', width: 101, height: 1 }],
    ['*.\n'.repeat(101), { kind: 'oversized', width: 2, height: 101 }],
    ['...\n...', { kind: 'no-mines' }],
    ['**\n**', { kind: 'no-safe-cell' }],
    [RAWVF.slice(0, RAWVF.indexOf('*000')), { kind: 'cut-off' }],
    [RAWVF.slice(0, 30), { kind: 'cut-off' }],
    [RAWVF.replace('Mines: 2', 'Mines: 3'), { kind: 'header-mismatch', field: 'mines', stated: 3, found: 2 }],
    ['4x4\n..*.\n....\n*...', { kind: 'cut-off' }],
    [Uint8Array.from(MBF.slice(0, 7)), { kind: 'cut-off' }],
    [Uint8Array.from(MBF.slice(0, 2)), { kind: 'cut-off' }],
    [Uint8Array.from([...MBF, 1, 1]), { kind: 'header-mismatch', field: 'mines' }],
    [Uint8Array.of(200, 3, 0, 1, 0, 0), { kind: 'oversized', width: 200 }],
    [Uint8Array.of(255, 254, 0, 1, 0, 0), { kind: 'oversized', width: 255 }],
    [Uint8Array.of(4, 3, 0, 1, 4, 0), { kind: 'mine-off-board', x: 4, y: 0 }],
    [Uint8Array.of(4, 3, 0, 2, 1, 2, 1, 2), { kind: 'repeated-mine', x: 1, y: 2 }],
  ])('are refused with the cause, case %#', (input, problem) => {
    expect(readBoard(input)).toMatchObject({ ok: false, problem });
  });

  it('are accepted as playable boards or refused, however damaged', () => {
    const random = new Random(1);
    const samples = [Uint8Array.from(MBF), utf8(TEXT), utf8(RAWVF), utf16(`\ufeff${TEXT}`), utf8('..*.,....,*...')];
    const outcomes = new Set<string>();
    for (let run = 0; run < 10_000; run++) {
      const bytes = [...samples[run % samples.length]];
      for (let edit = random.below(4); edit >= 0; edit--) {
        const inserted = [[], [random.below(256)], [bytes[random.below(bytes.length || 1)] ?? 0]][random.below(3)];
        bytes.splice(random.below(bytes.length + 1), random.below(3), ...inserted);
      }
      const reading = readBoard(Uint8Array.from(bytes));
      outcomes.add(reading.ok ? 'ok' : reading.problem.kind);
      if (!reading.ok) continue;
      const { width, height, mines } = reading.value;
      expect([setupProblem({ width, height, mineCount: countMines(reading.value) }), mines.length]).toEqual([
        undefined,
        width * height,
      ]);
    }
    expect(outcomes.size).toBeGreaterThan(8);
  });
});
