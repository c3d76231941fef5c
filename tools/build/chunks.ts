import type { Plugin, Rolldown } from 'vite';

/** The file that a module goes into, unless the home screen needs it. A few large files gzip far better than many small. */
function fileOf(id: string): string | null {
  const language = /\/texts\/(?!en)(\w\w)\.ts$/.exec(id)?.[1];
  if (language) return language;
  return /workbox-window|nojs/.test(id) ? null : 'screens';
}

const OUTPUT: Rolldown.OutputOptions = {
  codeSplitting: {
    includeDependenciesRecursively: false,
    groups: [
      { name: 'home', tags: ['$initial'], priority: 1, test: (id) => !id.includes('nojs') },
      { name: fileOf, debugName: 'later' },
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
