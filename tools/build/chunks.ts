import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Plugin, Rolldown } from 'vite';

/** The entry and the `import()`s that lead to a module. */
function entriesOf(id: string, graph: Rolldown.ChunkingContext): string[] {
  const users = new Set([id]);
  for (const user of users) for (const importer of graph.getModuleInfo(user)?.importers ?? []) users.add(importer);
  return [...users].filter((user) => {
    const module = graph.getModuleInfo(user);
    return module?.isEntry || module?.dynamicImporters.length;
  });
}

/** What the page imports, and what the catalogues do, as home waits for one of them. */
const isForHome = (id: string, graph: Rolldown.ChunkingContext): boolean =>
  entriesOf(id, graph).some((entry) => entry.endsWith('/index.html') || (entry !== id && entry.endsWith('.json')));

/** A screen with a catalogue of its own is a download of its own, with the styles that are beside that. */
const isOwnDownload = (id: string): boolean => existsSync(join(dirname(id), 'locales'));

/** What only the boards that are painted need, styles and all. */
const isForPainting = (id: string): boolean => id.includes('/src/ui/painting/');

/** Photos and presents, and how files leave the app. Of the boards, only the puzzle's waits for them. */
const isForPhotos = (id: string): boolean =>
  /\/src\/(core|platform|ui)\/(\w+\/)?(photos|made|typed-words|save-files|send-file|wrap-text)\.ts$/.test(id);

/** Stylesheets apply in the order of their loading, so the other screens' are all shared, and come before any game's. */
const isShared = (id: string, graph: Rolldown.ChunkingContext): boolean =>
  !id.includes('/src/games/') &&
  !id.includes('nojs') &&
  ((id.endsWith('.css') && !isOwnDownload(id)) || entriesOf(id, graph).length > 1);

/** Shared code that no board waits for, such as the backup's. A game's workbench is no board. */
const isForPages = (id: string, graph: Rolldown.ChunkingContext): boolean =>
  !id.endsWith('.css') &&
  isShared(id, graph) &&
  !entriesOf(id, graph).some((entry) => /\/src\/(games|app\/play)\/(?!.*\/(analysis|editor)\.ts$)/.test(entry));

/** A game's own code that its board waits for. Left alone, each mix of the game's tools would split a file off it. */
function boardChunkOf(id: string, graph: Rolldown.ChunkingContext): string | null {
  const game = /\/src\/games\/(\w+)\/(?!game\.ts).*\.ts$/.exec(id)?.[1];
  return entriesOf(id, graph).some((entry) => entry.endsWith(`/src/games/${game}/game.ts`)) ? `${game}-board` : null;
}

/** Each screen, game and catalogue is a file, as it is an `import()`. These hold the rest. */
const OUTPUT: Rolldown.OutputOptions = {
  // A screen or a game is named after its folder, as their files have the same names.
  chunkFileNames: ({ facadeModuleId, name }) => {
    const folder = /\/src\/(?:app|games)\/(\w+)\//.exec(facadeModuleId ?? '')?.[1];
    return `assets/${folder && !name.includes(folder) ? `${folder}-` : ''}[name]-[hash].js`;
  },
  codeSplitting: {
    includeDependenciesRecursively: false,
    groups: [
      { name: (id, graph) => (isForHome(id, graph) ? 'home' : null), debugName: 'home', priority: 2 },
      { name: (id) => (isForPainting(id) ? 'painting' : null), debugName: 'painting', priority: 2 },
      { name: (id) => (isForPhotos(id) ? 'photos' : null), debugName: 'photos', priority: 2 },
      { name: (id, graph) => (isForPages(id, graph) ? 'pages' : null), debugName: 'pages', priority: 1 },
      // Left alone, what several of them need would be dozens of small files, and each request delays the board.
      { name: (id, graph) => (isShared(id, graph) ? 'shared' : null), debugName: 'shared' },
      { name: boardChunkOf, debugName: 'board' },
    ],
  },
};

/** What a worker's entry shares with the parts that it loads later. What only those share waits for them. */
function isSharedWithWorker(id: string, graph: Rolldown.ChunkingContext): boolean {
  const entries = entriesOf(id, graph);
  return entries.length > 1 && entries.some((entry) => graph.getModuleInfo(entry)?.isEntry);
}

/** Safari runs a worker's entry a second time where another file imports it, so what they share is a file of its own. */
const WORKER_OUTPUT: Rolldown.OutputOptions = {
  codeSplitting: {
    groups: [{ name: (id, graph) => (isSharedWithWorker(id, graph) ? 'worker-shared' : null), debugName: 'shared' }],
  },
};

/** Chrome compiles a file that starts with this in the background as it loads, not piecemeal in the first frames and taps. */
const COMPILE_HINT = '//# allFunctionsCalledOnLoad\n';

export const chunks = (): Plugin => ({
  name: 'chunks',
  config: () => ({
    build: { rolldownOptions: { output: OUTPUT } },
    worker: { rolldownOptions: { output: WORKER_OUTPUT } },
  }),
  generateBundle: {
    // After Vite, which puts a line of its own at the top.
    order: 'post',
    handler(_, bundle) {
      for (const file of Object.values(bundle)) if (file.type === 'chunk') file.code = COMPILE_HINT + file.code;
    },
  },
});
