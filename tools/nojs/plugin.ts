import { fileURLToPath } from 'node:url';
import { normalizePath, type Plugin } from 'vite';
import { allPuzzles, MOST_REGIONS } from './boards.ts';
import { fileOf, LOOKS, pageOf } from './page.ts';

const STYLESHEET = normalizePath(fileURLToPath(new URL('nojs.css', import.meta.url)));
const regions = Array.from({ length: MOST_REGIONS }, (_, index) => index);

/** What the stylesheet's selectors stand for: CSS has no loops for the regions, and no script sets the theme. */
const SELECTORS = {
  ':--open': `td:where(:has([type="radio"]:checked), ${regions.map((index) => `form:has(.r${index}:checked) .in${index}`).join(', ')})`,
  ':--won': [
    'form:not(:has(.mine:checked, .lone:not(:checked), td [type="radio"]:not(.mine) + :checked))',
    ...regions.map((index) => `:is(:not(:has(.r${index})), :has(.r${index}:checked))`),
  ].join(''),
  ':--lost': 'form:has(.mine:checked)',
  '[data-theme="christmas"]': ':root:has(#christmas:checked)',
};

/** Writes the Minesweeper that needs no JavaScript into the build's `nojs/`. */
export function noScriptPages(): Plugin {
  return {
    name: 'no-script-pages',
    apply: 'build',
    config: () => ({
      build: {
        rolldownOptions: {
          input: { index: 'index.html', nojs: STYLESHEET },
          output: {
            assetFileNames: ({ names }) =>
              names[0] === 'nojs.css' ? 'nojs/nojs.css' : 'assets/[name]-[hash][extname]',
          },
        },
      },
    }),
    transform: (css, id) =>
      id === STYLESHEET
        ? Object.entries(SELECTORS).reduce((text, [name, selector]) => text.replaceAll(name, selector), css)
        : undefined,
    generateBundle() {
      const puzzles = allPuzzles();
      // For the address `nojs/`. No link leads here: some hosts have no folder index, and some take the slash off.
      this.emitFile({ type: 'asset', fileName: 'nojs/index.html', source: pageOf(puzzles[0], 'nojs.css') });
      for (const puzzle of puzzles) {
        for (const look of LOOKS) {
          this.emitFile({
            type: 'asset',
            fileName: `nojs/${fileOf(puzzle.level, puzzle.number, look)}`,
            source: pageOf(puzzle, 'nojs.css', look),
          });
        }
      }
    },
  };
}
