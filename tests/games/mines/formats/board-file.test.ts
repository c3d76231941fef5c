import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Random } from '../../../../src/core/random.ts';
import { readAnyFile } from '../../../../src/games/mines/formats/any-file.ts';
import { readBoard, writeMbf, writeText } from '../../../../src/games/mines/formats/board-file.ts';
import { boardOfRows, countMines, rowsOf } from '../../../../src/games/mines/rules/geometry.ts';
import { specProblem } from '../../../../src/games/mines/rules/limits.ts';
import { readJsonLines, sharedData } from '../../../shared-data.ts';
import { scattered } from '../solver/samples.ts';

const ROWS = ['..*.', '....', '*...'];
const TEXT = ROWS.join('\n');
const MBF = [4, 3, 0, 2, 2, 0, 0, 2];
const RAWVF =
  'RawVF_Version: Rev5\nPlayer: x\nWidth: 4\nHeight: 3\nMines: 2\nBoard:\n00*0\n0000\n*000\nEvents:\n0.00 lc 1 1 (8 8)\n';
/** What a refusal may say of a board with an odd line in it. */
const LINE_PROBLEMS = ['bad-character', 'unclear-line', 'ragged', 'cut-off', 'no-board', 'several-boards'];
const utf8 = (text: string) => new TextEncoder().encode(text);
const utf16 = (text: string) => Buffer.from(text, 'utf16le');

/** The same board with its mines as one string, which is compared far sooner than an array. */
const packed = (board) => board && { ...board, mines: board.mines.join('') };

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
    ['a size and count joined by x', `4x3x2\n${TEXT}`],
    ['a bare size line', `4 3 2\n${TEXT}`],
    ['a code fence and a closing line', `\`\`\`\n${TEXT}\n\`\`\`\nSent from my phone`],
    ['spaces, digits and other mine marks', ' 0 1 x 1\n 1 2 1 1\n X\t1 0 0 '],
    ['dots joined by autocorrection', '..*.\n….\n*…'],
    ['commas between rows', '..*.,....,*...'],
    ['a whole link', 'https://example.org/#/mines?rows=..*.,....,*...'],
    ['a spreadsheet export', '.;.;*;.\n.;.;.;.\n"*";.;.;.\n;;;'],
    ['column names and sums', 'col1,col2,col3,col4\n0,0,x,0\n0,0,0,0\nx,0,0,0\nTotal,0,0,0'],
    ['RAWVF', RAWVF],
  ])('are read with %s', (_, input) => {
    expect(readBoard(input)).toEqual({ ok: true, value: boardOfRows(ROWS) });
  });

  it('take any digit for a safe cell where all rows do', () => {
    expect(readBoard('1111\n1x11\n1111')).toEqual({ ok: true, value: boardOfRows(['....', '.*..', '....']) });
    expect(readBoard('111\n111\n1*1')).toEqual({ ok: true, value: boardOfRows(['...', '...', '.*.']) });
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
    ['4x3x2\nHHHH\nH?H?\nHHHH', { kind: 'bad-character', line: 2, character: 'H' }],
    ['Mine\n4x3x2\nHHHH\nH?H?\nHHHH', { kind: 'bad-character', line: 3, character: 'H' }],
    ['x.\nHHHH,HFHF,HHHH', { kind: 'bad-character', line: 2 }],
    ['HHHH\n....\n*...', { kind: 'bad-character', line: 1 }],
    [`${TEXT}\n🟦🟦💣🟦`, { kind: 'bad-character', line: 4, character: '🟦' }],
    [`Board: ${TEXT}`, { kind: 'bad-character', line: 1 }],
    [`${TEXT} <- start here`, { kind: 'bad-character', line: 3 }],
    ['0,NaN,x,0\n0,0,0,0\nx,0,0,0', { kind: 'bad-character', line: 1, character: 'N' }],
    ['. . * .\n* . #DIV/0! .', { kind: 'bad-character', line: 2 }],
    ['9x9', { kind: 'unclear-line', line: 1 }],
    ['0x03 0x03 0x00 0x01 0x01 0x01', { kind: 'unclear-line', line: 1 }],
    [`2026\n${TEXT}`, { kind: 'unclear-line', line: 1 }],
    [`${TEXT}\n12.5`, { kind: 'unclear-line', line: 4 }],
    ['3x4\n...\n.*.\n...', { kind: 'unclear-line', line: 1 }],
    [`*.\n..\nBoard:\n${TEXT}`, { kind: 'several-boards', line: 4 }],
    [RAWVF + RAWVF, { kind: 'several-boards' }],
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

  const small = fc
    .tuple(fc.integer({ min: 3, max: 12 }), fc.integer({ min: 2, max: 8 }), fc.nat(), fc.nat())
    .map(([width, height, count, seed]) => {
      const { mines } = scattered(width, height, 1 + (count % (width * height - 1)), 0, seed);
      return { width, height, mines: Uint8Array.from(mines) };
    });

  /** The same board with nothing odd about it must be read. */
  function expectRightOrRefused(text: string, rows: string[] | undefined) {
    if (rows) expect(packed(readBoard(rows.join('\n')).value)).toEqual(packed(boardOfRows(rows)));
    const reading = readBoard(text);
    if (!reading.ok) expect(LINE_PROBLEMS, text).toContain(reading.problem.kind);
    if (reading.ok) expect(rowsOf(reading.value), text).toEqual(rows);
  }

  it('open between titles and closing lines', () => {
    const lines = fc.array(
      fc.constantFrom(
        ...[
          'Easy',
          'Hard one',
          'EXPERT',
          'My best board...',
          'Level 12',
          'Time: 12.5 s',
          'Map',
          '**Board**',
          '# Mines',
        ],
        ...['Sent from my phone', 'Boa sorte!', 'Łatwa plansza', '初級の盤面', 'Поле', 'Good luck :)', 'Thanks, Ola'],
        ...['3BV: 12', 'Wait...', '```text', '-'.repeat(20)],
      ),
      { maxLength: 2 },
    );
    fc.assert(
      fc.property(small, lines, lines, fc.constantFrom('', ' ', ',', '\t'), (board, above, below, gap) => {
        const text = [...above, ...rowsOf(board).map((row) => [...row].join(gap)), ...below].join('\n');
        expect(packed(readBoard(text).value), text).toEqual(packed(board));
      }),
      { numRuns: 2000 },
    );
  });

  it('are read rightly or refused when any rows are in other marks, under any heading', () => {
    const alphabets = fc.constantFrom(
      'H?',
      'HF',
      'oM',
      'EM',
      'sb',
      '-#',
      '_B',
      '#F',
      '□■',
      '🟦💣',
      '⬜🚩',
      'оМ',
      '.M',
      'H*',
    );
    fc.assert(
      fc.property(small, alphabets, fc.nat(), fc.nat(), fc.nat(5), (board, alphabet, one, other, heading) => {
        const { width, height } = board;
        const [safe, mine] = alphabet;
        const [from, to] = [one % height, other % height].sort();
        const rows = rowsOf(board).map((row, y) =>
          y < from || y > to ? row : row.replace(/./g, (mark) => (mark === '*' ? mine : safe)),
        );
        const size = `${width}x${height}`;
        const title = ['', size, `${size}x${countMines(board)}`, `Easy\n${size}`, 'x.', '2026'][heading];
        expectRightOrRefused([title, ...rows].join('\n'), title === 'x.' ? undefined : rowsOf(board));
      }),
      { numRuns: 3000 },
    );
  });

  it('never lose a row that has a label, a remark or slips in it', () => {
    const changes = fc.constantFrom<(row: string) => string>(
      (row) => `Board: ${row}`,
      (row) => ['unknown', ...row.slice(1)].join(),
      (row) => `${row} (start here)`,
      (row) => `first row ${[...row].join(' ')}`,
      (row) => `${row.slice(0, 1)}abc${row.slice(4)}`,
    );
    fc.assert(
      fc.property(small, changes, fc.boolean(), (board, change, isFirst) => {
        const rows = rowsOf(board);
        const at = isFirst ? 0 : rows.length - 1;
        expectRightOrRefused(rows.with(at, change(rows[at])).join('\n'), rows);
      }),
      { numRuns: 3000 },
    );
  });

  const forms = sharedData('board-forms.jsonl');
  it.skipIf(!forms)("are read in other programs' forms, and the puzzle's positions are refused", () => {
    for (const { text, rows } of readJsonLines(forms)) {
      const board = readAnyFile(text).value?.board;
      expect(board && rowsOf(board), text).toEqual(rows);
    }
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
      expect([specProblem({ width, height, mineCount: countMines(reading.value) }), mines.length]).toEqual([
        undefined,
        width * height,
      ]);
    }
    expect(outcomes).toContain('ok');
    expect(outcomes.size).toBeGreaterThan(8);
  });
});
