import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { catalogueProblems } from '../../tools/messages/problems.ts';

const english = { title: 'Title', result: { points: '{count, plural, one {# point} other {# points}}' } };
const polish = {
  title: 'Tytuł',
  result: { points: '{count, plural, one {# punkt} few {# punkty} other {# punktów}}' },
};
const USE = "import { t as words } from './locales/index.ts';\nshow(words.title, words.result.points({ count }));";

function problemsOf(catalogues: object, code = USE) {
  const source = mkdtempSync(join(tmpdir(), 'messages-'));
  onTestFinished(() => rmSync(source, { recursive: true }));
  mkdirSync(join(source, 'locales'));
  writeFileSync(join(source, 'screen.ts'), code);
  for (const [language, catalogue] of Object.entries(catalogues))
    writeFileSync(join(source, 'locales', `${language}.json`), JSON.stringify(catalogue));
  return catalogueProblems(source, ['en', 'pl']).map((problem) => problem.replace(/^locales./, ''));
}

test.each([
  [polish, []],
  [undefined, ['pl.json is missing']],
  [{ ...polish, title: undefined }, ['pl.json: title is missing']],
  [{ ...polish, title: '' }, ['pl.json: title is missing']],
  [{ ...polish, extra: 'Więcej' }, ['pl.json: extra is not in English']],
  [{ ...polish, title: 'Tytuł {name}' }, ['pl.json: title has the placeholders {name}, and needs {}']],
  [
    { ...polish, result: { points: '{total} pkt' } },
    ['pl.json: result.points has the placeholders {total}, and needs {count}'],
  ],
  [{ ...polish, title: 'Tytuł {name' }, [expect.stringContaining('pl.json: title is not valid')]],
])('the translation %j has the problems %j', (pl, problems) => {
  expect(problemsOf({ en: english, ...(pl && { pl }) })).toEqual(problems);
});

test('a message that no code reads is found, and reading a group uses all of it', () => {
  const readingOnly = (chain: string) =>
    problemsOf({ en: english, pl: polish }, `import { t } from './locales/index.ts';\n${chain}`);
  expect(readingOnly('t.result[kind]')).toEqual(['en.json: title is not used']);
  expect(readingOnly('t.title.length + other.t.result')).toEqual(['en.json: result.points is not used']);
});
