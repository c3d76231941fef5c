import type { Plugin } from 'vite';

/** Pure code, and the tests that check it. None of it is in a cycle of imports, or exports a `let`. */
const HOT_CODE = /\/(src\/core|(src|tests)\/games\/\w+\/(rules|solver))\/.*\.ts$/;
const NAMED_IMPORT = /^import \{([^}]*)\} from ("\.[^"]*\.ts");/gm;

/** Vitest calls a getter at each use of an imported name, which slows a solver several times. This reads each once. */
export const bindImports = (): Plugin => ({
  name: 'bind-imports',
  enforce: 'post',
  transform(code, id) {
    if (!HOT_CODE.test(id)) return undefined;
    const bind = (_: string, names: string, source: string, place: number): string =>
      `import * as module${place} from ${source}; const {${names.replaceAll(' as ', ': ')}} = module${place};`;
    // Every line keeps its number, so the source map stands.
    return { code: code.replace(NAMED_IMPORT, bind), map: null };
  },
});
