import type { Plugin, Rolldown } from 'vite';

/**
 * A translation has a file for the home screen, one for each game, and one for all other screens. English is the
 * fallback, and stays with its code.
 */
function translationOf(id: string): string | null {
  const language = /\/texts\/(?!en)(\w\w)\.ts$/.exec(id)?.[1];
  if (!language) return null;
  const part = /\/src\/(?:app\/(?=home\/)|games\/)(\w+)\//.exec(id)?.[1];
  return part ? `${language}-${part}` : language;
}

/** All else is split where it is imported lazily, so a screen or a game loads only what it uses. */
const OUTPUT: Rolldown.OutputOptions = {
  chunkFileNames: ({ facadeModuleId, name }) => {
    const folder = /\/src\/(?:app|games)\/(\w+)\//.exec(facadeModuleId ?? '')?.[1];
    return `assets/${folder && folder !== name ? `${folder}-` : ''}[name]-[hash].js`;
  },
  codeSplitting: {
    includeDependenciesRecursively: false,
    groups: [
      { name: 'home', tags: ['$initial'], priority: 2, test: (id) => !id.includes('nojs') },
      { name: translationOf, debugName: 'languages', priority: 1 },
      // Stylesheets apply in the order of their loading. In one file, the screens' come before any game's.
      { name: 'shared', test: /\/src\/app\/.*\.css$/ },
      // Left alone, these would be a dozen files of a few hundred bytes, which most screens need.
      { name: 'shared', minShareCount: 2, test: (id) => !/\/src\/(app|games)\//.test(id) },
    ],
  },
};

/** Chrome compiles a file that starts with this in the background as it loads, not piecemeal in the first frames and taps. */
const COMPILE_HINT = '//# allFunctionsCalledOnLoad\n';

export const chunks = (): Plugin => ({
  name: 'chunks',
  config: () => ({ build: { rolldownOptions: { output: OUTPUT } } }),
  generateBundle: {
    // After Vite, which puts a line of its own at the top.
    order: 'post',
    handler(_, bundle) {
      for (const file of Object.values(bundle)) if (file.type === 'chunk') file.code = COMPILE_HINT + file.code;
    },
  },
});
