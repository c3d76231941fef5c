import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';

const tokens = readFileSync(new URL('../../src/ui/styles/tokens.css', import.meta.url), 'utf8');

function declarations(selector: string): Record<string, string> {
  const [block] = tokens.slice(tokens.indexOf(`${selector} {`)).split('}');
  return Object.fromEntries([...block.matchAll(/--([\w-]+): ([^;]+);/g)].map(([, name, value]) => [name, value]));
}

function luminance(name: string, theme: string): number {
  const own = theme === 'christmas' ? declarations('[data-theme="christmas"]') : {};
  const [light, dark = light] = (own[name] ?? declarations(':root')[name]).match(/#\w{6}\b/g);
  const [red, green, blue] = (theme === 'light' ? light : dark).match(/\w\w/g).map((pair) => {
    const share = Number.parseInt(pair, 16) / 255;
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** The pairs whose contrast, as WCAG reckons it, is under `least`. */
function faint(theme: string, fronts: string[], backs: string[], least: number): string[] {
  return fronts.flatMap((front) =>
    backs.flatMap((back) => {
      const [darker, lighter] = [front, back].map((name) => luminance(name, theme) + 0.05).sort((a, b) => a - b);
      return lighter / darker < least ? `${front} on ${back}: ${(lighter / darker).toFixed(2)}` : [];
    }),
  );
}

const ACCENTS = ['rust', 'moss', 'ochre', 'plum', 'blue', 'red'];
const NUMBERS = [1, 2, 3, 4, 5, 6, 7, 8].map((number) => `mines-${number}`);
const COVERS = ['mines-cover', 'mines-cover-2'];

describe.each(['light', 'dark', 'christmas'])('in the %s theme', (theme) => {
  test('words read on paper, surfaces and accents', () => {
    expect(faint(theme, ['ink', 'ink-soft', ...ACCENTS], ['paper', 'surface'], 4.5)).toEqual([]);
    expect(faint(theme, ['ink', 'ink-soft'], ['sunken'], 4.5)).toEqual([]);
    expect(faint(theme, ['on-accent'], ACCENTS, 4.5)).toEqual([]);
    expect(faint(theme, ['outline'], ['paper', 'surface'], 3)).toEqual([]);
  });

  test('a minefield’s numbers, odds, flags and marks read', () => {
    expect(faint(theme, [...NUMBERS, 'mines-lit'], ['mines-open', 'mines-lit-ground'], 4.5)).toEqual([]);
    expect(faint(theme, ['mines-on-cover'], ['mines-bared', 'mines-blast'], 4.5)).toEqual([]);
    expect(faint(theme, ['mines-on-mark'], ['mines-flag', 'mines-unsure', 'mines-safe'], 4.5)).toEqual([]);
  });

  test('open cells stand clear of the covers, and of the lines between them', () => {
    expect(faint(theme, COVERS, ['mines-open'], theme === 'dark' ? 4 : 1.9)).toEqual([]);
    expect(faint(theme, ['mines-open'], ['mines-ground'], 1.4)).toEqual([]);
  });
});

test.each(['dark', 'christmas'])('in the %s theme, open cells are no holes in the page', (theme) => {
  expect(faint(theme, ['mines-open'], ['paper'], 1.5)).toEqual([]);
});
