import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { UNDO, writeLog } from '../../../../src/core/log.ts';
import { afterEntry, startPlayhead } from '../../../../src/core/playhead.ts';
import { openRun, Replay } from '../../../../src/core/replay.ts';
import { runSchema } from '../../../../src/core/run.ts';
import { readStored } from '../../../../src/core/stored.ts';
import { upgrade } from '../../../../src/core/upgrade.ts';
import { readAnyFile } from '../../../../src/games/mines/formats/any-file.ts';
import { readPath } from '../../../../src/games/mines/formats/replays/pointer-path.ts';
import { writeRawvf } from '../../../../src/games/mines/formats/replays/write-rawvf.ts';
import { bbbvOf, boardOfRows, rowsOf } from '../../../../src/games/mines/rules/geometry.ts';
import { moveOf, rules, unflagMove } from '../../../../src/games/mines/rules/rules.ts';
import { givenSetup } from '../../../../src/games/mines/rules/setup.ts';
import { englishMessages } from '../../../../tools/messages/english.ts';
import { readJsonLines, sharedData } from '../../../shared-data.ts';
import { avf, bytesOf, evf, type Game, on, rawvf, rmv, SAMPLE } from './replay-files.ts';

const problemMessages = englishMessages('mines', 'fileProblems');

const WRITERS: [string, (game: Game) => Uint8Array][] = [
  ['AVF', avf],
  ['RMV 1', (game) => rmv(game, 1)],
  ['RMV 2', (game) => rmv(game, 2)],
  ...[1, 2, 3, 4].map((version) => [`EVF ${version}`, (game) => evf(game, version)]),
  ['RAWVF', (game) => Uint8Array.from(bytesOf(rawvf(game)))],
];

function figuresOf(file: Uint8Array | string) {
  const read = readAnyFile(file);
  if (!read.ok) return read.problem;
  const { game, status, clicks } = read.value.replay;
  expect(Replay.of(rules, game).end.head).toMatchObject({ status, time: game.time });
  return { rows: rowsOf(read.value.board), time: game.time, status, clicks };
}

const cellsAfter = (rows: string[], events, header = '') => {
  const { game, clicks } = readAnyFile(rawvf({ rows, events, time: 0 }, header)).value.replay;
  return [
    Replay.of(rules, game)
      .end.head.state.cells.join('')
      .replace(/./g, (look) => '#F?.'[look]),
    clicks,
  ];
};

describe.each(WRITERS)('%s', (name, write) => {
  const file = write(SAMPLE);

  test('is played in its own time, with its wasted click and its 1.5 click', () => {
    expect(figuresOf(file)).toEqual({ rows: SAMPLE.rows, time: 2340, status: 'won', clicks: 7 });
    const { setup, wasted, source } = readAnyFile(file).value.replay.game;
    expect([setup.start, wasted, source.player]).toEqual([0, 1, 'Ann']);
    expect(readPath(source.path, setup).find(({ at }) => at === 900)).toMatchObject({ x: 2.5625, isPressed: true });
  });

  test('that is cut off in its events says so', () => {
    for (let missing = 70; missing < 90; missing++)
      expect(figuresOf(file.subarray(0, -missing))).toEqual({ kind: 'replay-cut-off', format: name.split(' ')[0] });
  });

  test('is read or refused with a reason, whatever is done to its bytes', () => {
    const edit = fc.tuple(fc.nat(file.length - 1), fc.constantFrom(0, 1, 1, 9), fc.uint8Array({ maxLength: 3 }));
    fc.assert(
      fc.property(fc.array(edit, { minLength: 1, maxLength: 4 }), (edits) => {
        const edited = [...file];
        for (const [at, dropped, put] of edits) edited.splice(at, dropped, ...put);
        const read = readAnyFile(Uint8Array.from(edited));
        const game = read.ok && read.value.replay?.game;
        if (!read.ok) expect(problemMessages).toHaveProperty(read.problem.kind);
        else if (game) expect(Replay.of(rules, game)).toBeDefined();
      }),
      { numRuns: 1000 },
    );
  });
});

test.each([
  ['a release after a chord digs nothing', [...on('lc lr', 0, 0, 0), ...on('lc rc rr lr', 1, 3, 0)], '', '..##', 2],
  ['a press that slides off the board is no click', [...on('lc lr lc', 0, 1, 0), ...on('lr', 0, 9, 0)], '', '#.##', 1],
  ['a flag may come before the first dig', [...on('rc rr', 0, 2, 0), ...on('lc lr', 9, 0, 0)], '', '..F#', 2],
  ['a second right click clears a flag', on('rc rr rc rr', 0, 2, 0), '', '####', 2],
  ['or makes a question mark of it', on('rc rr rc rr', 0, 2, 0), 'Marks: On', '##?#', 2],
  ['as it does by the option’s older name', on('rc rr rc rr', 0, 2, 0), 'QuestionMarks: on', '##?#', 2],
  ['or once they are switched on in the game', on('rc rr mt rc rr', 0, 2, 0), '', '##?#', 2],
  ['a right click on a number is wasted', on('lc lr rc rr', 0, 1, 0), '', '#.##', 2],
  ['unless it flags around', [...on('lc lr', 0, 0, 0), ...on('rc rr', 1, 1, 0)], 'SuperFlag: On', '..F#', 2],
  ...['mc mr', 'sc lr', 'rc lc rr lr'].map((chord) => [
    `“${chord}” chords`,
    [...on('lc lr', 0, 1, 0), ...on('rc rr', 1, 2, 0), ...on(chord, 2, 1, 0)],
    '',
    '..F#',
    3,
  ]),
])('%s', (_, events, header, cells, clicks) => {
  expect(cellsAfter(['..*.'], events, header)).toEqual([cells, clicks]);
});

test('the rules that end the game as its file says are the ones that count', () => {
  const rows = ['...*.'];
  const flagInOpening = [...on('pf', 0, 1, 0), ...on('lc lr', 0, 0, 0), ...on('lc lr', 50, 4, 0)];
  expect(figuresOf(rmv({ rows, events: flagInOpening, time: 50 }, 2))).toMatchObject({ status: 'won', clicks: 3 });
  const rilian = [...on('lc lr', 0, 0, 0), ...on('lc rc rr lr', 50, 4, 0)];
  for (const version of [44, 52])
    expect(figuresOf(avf({ rows, events: rilian, time: 50 }, version)).status).toBe('won');
});

const WON = { rows: SAMPLE.rows, time: 2340, status: 'won', clicks: 7 };
const inPixels = (text: string) => text.replace(/ \d+ \d+ \(/g, ' (');

test.each([
  [
    'FreeSweeper',
    inPixels(`${rawvf(SAMPLE)}\n2.340 won\nflag 3 3`)
      .replace(/Time.*\n/, '')
      .replace('Events:', '0.000 start'),
  ],
  [
    'Minesweeper X',
    inPixels(rawvf(SAMPLE))
      .replace('0.000 lc', '-0.044 lc')
      .replace(/ mv .*/, '$& (r)'),
  ],
  ['minesweeper-rawvf’s analyser', rawvf(SAMPLE).replace('Board:', 'RAW_Clicks: 7').replace('\n0.400', '\nFlag 1 1$&')],
  ['a program whose clock starts at 1', rawvf({ ...SAMPLE, time: 3340 })],
])('RAWVF is read as %s writes it', (_, text) => {
  expect(figuresOf(text)).toEqual(WON);
});

test.each(['', 'Status: won', 'Status: loss'])('RAWVF with a time and “%s” is cut off wherever it stops', (status) => {
  const text = rawvf(SAMPLE, status);
  for (let length = text.indexOf('\nBoard'); length < text.length; length++)
    expect(figuresOf(text.slice(0, length)), text.slice(0, length)).toEqual({
      kind: 'replay-cut-off',
      format: 'RAWVF',
    });
});

test.each([
  ['no events, and no claim of a game', rawvf({ ...SAMPLE, events: [], time: 0 })],
  ['events that make no move', rawvf({ ...SAMPLE, events: on('mv lc', 0, 0, 0), time: 0 })],
  ['a time, but no RAWVF header', `Time: 35\nBoard:\n${SAMPLE.rows.join('\n')}`],
])('a text with %s is a board', (_, text) => {
  expect(readAnyFile(text).value).toEqual({ board: boardOfRows(SAMPLE.rows) });
});

test('a recording may begin with a move of the mouse', () => {
  const events = [...on('mv mv rc rr rc rr', 0, 0, 1), ...SAMPLE.events];
  for (const file of [rmv({ ...SAMPLE, events }, 1), avf({ ...SAMPLE, events })])
    expect(figuresOf(file)).toEqual({ ...WON, clicks: 9 });
});

test('a pointer that leaves the board stays by the edge that it crossed', () => {
  const pathWith = (write, x: number, y: number) => {
    const events = SAMPLE.events.toSpliced(2, 0, ['mv', 200, x, y]);
    const { setup, source } = readAnyFile(write({ ...SAMPLE, events })).value.replay.game;
    return readPath(source.path, setup).filter(({ at }) => at === 200);
  };
  expect(pathWith(avf, -1, 1)).toMatchObject([{ x: 0.0625, y: 1.5625 }]);
  expect(pathWith((game) => evf(game, 3), 3.5, 2.5)).toEqual([]);
});

test('a lost game ends lost, and EVF’s presses of no stated way are understood', () => {
  const events = [
    ...on('l l', 0, 0, 0),
    ...on('r r', 10, 1, 1),
    ...on('rc cc lr rr', 20, 0, 1),
    ...on('l l', 700, 2, 2),
  ];
  expect(figuresOf(evf({ ...SAMPLE, events, time: 700, isWon: false }, 3))).toMatchObject({
    status: 'lost',
    clicks: 4,
  });
});

test.each([
  [rmv(SAMPLE, 3), { kind: 'newer-replay', format: 'RMV', version: 3 }],
  [evf(SAMPLE, 5), { kind: 'newer-replay', format: 'EVF', version: 5 }],
  [rawvf(SAMPLE).replace('Rev6', 'Rev7'), { kind: 'newer-replay', format: 'RAWVF', version: 7 }],
  [evf({ ...SAMPLE, mode: 12 }, 4), { kind: 'lacked-mode', format: 'EVF', mode: '12: recursive flags' }],
  [rawvf(SAMPLE, 'Level: Marathon'), { kind: 'lacked-mode', format: 'RAWVF', mode: 'Marathon' }],
  [rmv({ ...SAMPLE, events: SAMPLE.events.slice(0, 4) }, 1), { kind: 'untrue-win' }],
  [evf({ ...SAMPLE, rows: ['*'.padEnd(101, '.')] }, 3), { kind: 'oversized', width: 101, height: 1, most: 100 }],
  [Uint8Array.of(0x11, 0x4d, ...Array(99).fill(1)), { kind: 'clone-replay' }],
  [Uint8Array.of(8, 8, 0, 1, 8, 8, ...Array(99).fill(0)), { kind: 'clone-replay' }],
  // Their first mines stand where AVF has its level, and EVF its sizes.
  [Uint8Array.of(30, 16, 0, 99, 7, 5, ...Array(999).fill(1)), { kind: 'clone-replay' }],
  [Uint8Array.of(8, 8, 0, 10, 7, 0, 3, 6, ...Array(99).fill(1)), { kind: 'clone-replay' }],
  [`${rawvf(SAMPLE)}\n${rawvf(SAMPLE)}`, { kind: 'several-boards', line: 31 }],
  [Uint8Array.of(...bytesOf('PK'), 3, 4, ...Array(2000).fill([0, 200]).flat()), { kind: 'unknown-file' }],
  [rawvf({ ...SAMPLE, events: Array(200_001).fill(['rr', 0, 0, 0]) }), { kind: 'too-many-clicks', most: 100_000 }],
  [new Uint8Array(2 ** 24 + 1), { kind: 'too-long', megabytes: 16 }],
])('refusal %# names its true cause', (file, problem) => {
  expect(figuresOf(file)).toEqual(problem);
});

test.each([
  [bytesOf('<b>Żółw</b>\u202e'), '<b>Żółw</b>'],
  [bytesOf('Murański'), 'Murański'],
  [[...bytesOf('Mura'), 0xf1, ...bytesOf('ski')], ''],
  [[0xcd, 0xf5, 0xce, 0xb0], ''],
  [bytesOf('Anonymous! Press F5 for Setup'), ''],
  [bytesOf('ANONYMOUS'), ''],
  [bytesOf('匿名玩家(anonymous player)'), ''],
  [bytesOf('Anonymous Ann'), 'Anonymous Ann'],
])('the name %# is read as UTF-8, or is left out', (name, text) => {
  const [before, after] = rawvf(SAMPLE).split('Ann').map(bytesOf);
  for (const file of [
    avf({ ...SAMPLE, name }),
    rmv({ ...SAMPLE, name }, 1),
    evf({ ...SAMPLE, name }, 3),
    Uint8Array.of(...before, ...name, ...after),
  ])
    expect(readAnyFile(file).value.replay.game.source.player).toBe(text);
});

test.each([
  ['windows-1250', bytesOf('Murański'), 'Murański'],
  ['gbk', bytesOf('王伟'), '王伟'],
  ['gbk', [0xcd, 0xf5, 0xce, 0xb0], ''],
  ['cp932', bytesOf('山田'), '山田'],
  ['latin-1', bytesOf('Jürg'), 'Jürg'],
  ['unheard-of', bytesOf('Jürg'), 'Jürg'],
])('a name that was transcoded from %s is read as UTF-8, or is left out', (encoding, name, text) => {
  expect(readAnyFile(evf({ ...SAMPLE, name, encoding }, 4)).value.replay.game.source.player).toBe(text);
});

test.each([
  [8, 8, 10, 'Beginner'],
  [9, 9, 10, 'Custom'],
  [16, 16, 40, 'Intermediate'],
  [16, 16, 41, 'Custom'],
  [30, 16, 99, 'Expert'],
])(
  'RAWVF of %i×%i with %i mines has the level %s, a name on one line and a bare ending',
  (width, height, mines, level) => {
    const cells = '*'.repeat(mines).padEnd(width * height, '.');
    const setup = givenSetup(boardOfRows(cells.match(new RegExp(`.{${width}}`, 'g'))));
    const linesAfterDigging = (cell: number) => {
      const log = writeLog([{ at: 0, action: moveOf(0, cell) }]);
      const run = { setup, log, time: 0, source: { player: 'Ann\r\nTime: 1\u2028Board:' } };
      return writeRawvf(run, Replay.of(rules, run)).trimEnd().split('\n');
    };
    const [won, lost] = [cells.length - 1, 0].map(linesAfterDigging);
    expect(won.slice(2, 4)).toEqual(['Player: Ann Time: 1 Board:', `Level: ${level}`]);
    expect([won.at(-1), lost.at(-1)]).toEqual(['won', 'blast']);
  },
);

test('any game of ours comes back the same from RAWVF, and its clicks alone lead to the same board', () => {
  const setup = givenSetup(boardOfRows(['....*', '.....', '*...*', '..*..']));
  const action = fc.oneof(
    fc.nat(59),
    fc.nat(19).map((cell) => moveOf(1, cell)),
    fc.nat(19).map(unflagMove),
    fc.constant(UNDO),
  );
  fc.assert(
    fc.property(fc.array(action, { minLength: 8, maxLength: 60 }), fc.nat(9), (actions, wasted) => {
      let head = startPlayhead(rules, setup);
      const entries = [];
      for (const tried of [moveOf(0, 0), ...actions]) {
        const entry = { at: entries.length * 137, action: tried };
        const next = (tried !== UNDO || head.state.moves > 1) && afterEntry(rules, head, entry);
        if (next) entries.push(entry);
        head = next || head;
      }
      const run = { setup, log: writeLog(entries), time: head.time, wasted };
      const text = writeRawvf(run, Replay.of(rules, run));
      expect(readAnyFile(text).value.replay.game).toMatchObject({ log: run.log, time: run.time, wasted });
      const { game } = readAnyFile(text.replace(/^Pocket.*\n/m, '')).value.replay;
      expect(Replay.of(rules, game).end.head.state.cells).toEqual(head.state.cells);
    }),
    { numRuns: 300 },
  );
});

const folder = sharedData('replays');

describe.skipIf(!folder)('players’ own replays', () => {
  test.each(folder ? readJsonLines(join(folder, 'expected.jsonl')) : [])('$file', ({ file, clicks, ...expected }) => {
    const bytes = readFileSync(join(folder, file));
    const { rows, time, status, clicks: counted } = figuresOf(bytes);
    const board = boardOfRows(rows);
    const mines = board.mines.filter(Boolean).length;
    expect({ width: board.width, height: board.height, mines, time, bbbv: bbbvOf(board) }).toEqual(expected);
    // That one's last click, at its stated time, is on a mine, with 48 of its 381 safe cells open.
    expect(status).toBe(file === 'wasted-clicks.avf' ? 'lost' : 'won');
    // That one has a release a pixel above the board, which Viennasweeper ignored and minesweeper-rawvf rounds onto it.
    if (clicks) expect(counted).toBe(file === 'expert.rmv' ? clicks - 1 : clicks);
    for (const share of [0.1, 0.5, 0.8])
      expect(figuresOf(bytes.subarray(0, Math.floor(bytes.length * share))).kind).toBe('replay-cut-off');
  });
});

test('a stored replay of another program’s, and a save against its time, open whole', () => {
  const { replay, save } = JSON.parse(readFileSync('tests/games/mines/frozen/foreign.json', 'utf8'));
  for (const stored of [replay, save])
    expect(openRun(rules, readStored(runSchema, stored).value).value.run).toEqual(upgrade(stored));
  expect(readPath(replay.source.path, replay.setup).at(-1)).toEqual({
    at: 2340,
    x: 3.5625,
    y: 2.5625,
    isPressed: false,
  });
});

test('a huge replay that no rules fit is not played through by each of them', () => {
  const rows = Array.from({ length: 100 }, (_, y) => (y === 0 ? '*' : '.').padEnd(100, '.'));
  const flags = 30_000;
  const events = Array.from({ length: flags }, (_, index) => on('rc rr', index, 5, 5)).flat();
  const { apply } = rules;
  let applied = 0;
  rules.apply = (state, move) => {
    applied++;
    return apply(state, move);
  };
  const read = readAnyFile(evf({ rows, events, time: 9000, isWon: false }, 3));
  rules.apply = apply;
  expect([read.value.replay.clicks, applied]).toEqual([flags, 2 * flags]);
});
