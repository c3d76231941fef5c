import fc from 'fast-check';
import { expect, test } from 'vitest';
import { HELP, readLog, UNDO, writeLog } from '../../src/core/log.ts';

test('the encoding is frozen', () => {
  const entries = [
    { at: 0, action: 0 },
    { at: 31, action: HELP },
    { at: 63, action: UNDO },
    { at: 1087, action: 30 },
  ];
  expect(writeLog(entries)).toBe('ACfAgBBggBgB');
  expect(writeLog([entries[0], { at: 1, action: 1, byApp: true }])).toBe('AC.BD');
});

test('any entries come back as they were written', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(2 ** 31), fc.integer({ min: HELP }), fc.boolean())), (pairs) => {
      let at = 0;
      const entries = pairs.map(([wait, action, byApp]) => {
        at += wait;
        return { at, action, ...(byApp && { byApp }) };
      });
      expect(readLog(writeLog(entries))).toEqual(entries);
    }),
  );
});

test('3,000 moves of an expert minefield take at most 6 letters each', () => {
  const entries = Array.from({ length: 3000 }, (_, index) => ({ at: index * 1500, action: (index * 37) % 1920 }));
  expect(writeLog(entries).length).toBeLessThanOrEqual(18_000);
});

test.each(['A', 'Ag', 'A C', 'ACé', '.', 'A.C', '..AC', 'AC.', `${'_'.repeat(400)}AA`])('%s is refused', (log) => {
  expect(readLog(log)).toBeUndefined();
});
