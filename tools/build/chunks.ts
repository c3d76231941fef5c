import type { Rolldown } from 'vite';

/** The file that a module goes into, unless the home screen needs it. A few large files gzip far better than many small. */
function fileOf(id: string): string | null {
  const language = /(?<!\/home)\/texts\/(?!en)(\w\w)\.ts$/.exec(id)?.[1];
  if (language) return language;
  return /\/home\/texts\/|workbox-window|nojs/.test(id) ? null : 'screens';
}

export const CHUNKS: Rolldown.CodeSplittingOptions = {
  includeDependenciesRecursively: false,
  groups: [{ name: 'home', tags: ['$initial'], priority: 1, test: (id) => !id.includes('nojs') }, { name: fileOf }],
};
