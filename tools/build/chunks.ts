import type { Plugin, Rolldown } from 'vite';

/** A translation is one file, so that it takes one request. English is its parts' fallback, and stays with them. */
const languageOf = (id: string): string | null => /\/texts\/(?!en)(\w\w)\.ts$/.exec(id)?.[1] ?? null;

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
      { name: languageOf, debugName: 'languages', priority: 1 },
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
