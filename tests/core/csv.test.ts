import fc from 'fast-check';
import { expect, test } from 'vitest';
import { writeCsv } from '../../src/core/csv.ts';

test('numbers and separators suit the region', () => {
  const rows = [['9×9, "fair"', 1.5, undefined]];
  expect(writeCsv(rows, '.')).toBe('\ufeff"9×9, ""fair""",1.5,\r\n');
  expect(writeCsv(rows, ',')).toBe('\ufeff"9×9, ""fair""";1,5;\r\n');
});

test('no cell starts a formula, whichever separator the spreadsheet splits on', () => {
  const text = fc.string({ unit: fc.constantFrom(...'=+-@,;"\t\r\n a1') });
  fc.assert(
    fc.property(fc.array(text), (cells) => {
      for (const cell of writeCsv([cells], '.')
        .slice(1)
        .split(/[,;\t\r\n]/))
        expect(cell).not.toMatch(/^[\s"]*[=+\-@]/);
    }),
    { numRuns: 1000 },
  );
});
