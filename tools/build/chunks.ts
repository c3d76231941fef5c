import type { Plugin, Rolldown } from 'vite';

/**
 * A translation has a file for each `texts` folder of a screen or a game, one for each folder inside that, and one
 * for all else. English is the fallback, and stays with its code.
 */
function translationOf(id: string): string | null {
  const [, folder, language] = /\/texts\/(?:(\w+)\/)?(?!en)(\w\w)\.ts$/.exec(id) ?? [];
  if (!language) return null;
  const part = /\/src\/(?:app|games)\/(?!texts\/)(\w+)\//.exec(id)?.[1];
  return [language, part, folder].filter(Boolean).join('-');
}

const STARTS_A_BOARD = /\/src\/(app\/game\/screen|games\/\w+\/game)\.ts$/;

/** A module and all that import it at once, directly or not. */
function withImporters(id: string, graph: Rolldown.ChunkingContext): string[] {
  const found = new Set([id]);
  for (const module of found) for (const importer of graph.getModuleInfo(module)?.importers ?? []) found.add(importer);
  return [...found];
}

/**
 * The game's screen is one file with all that a game shares with a screen or another game. Left alone, that would be a
 * dozen small files, and each request delays the board.
 */
function sharedByBoards(id: string, graph: Rolldown.ChunkingContext): string | null {
  const users = withImporters(id, graph);
  const boards = users.filter((user) => STARTS_A_BOARD.test(user)).length;
  const isForScreen = users.some((user) => user.includes('/src/app/'));
  return boards > 1 || (boards === 1 && isForScreen) ? 'shared' : null;
}

const GAME_OF = /\/src\/games\/(\w+)\//;

/**
 * A game has four files: its first board, its drills, its path, and all else that it loads later. Each file lengthens the service
 * worker's list, which the home screen pays for.
 */
function partOfGame(id: string, graph: Rolldown.ChunkingContext): string | null {
  const users = withImporters(id, graph);
  const board = users.find((user) => STARTS_A_BOARD.test(user));
  const game = GAME_OF.exec(board ?? id)?.[1];
  if (!game) return null;
  if (board) return `${game}-game`;
  const entries = users.filter((user) => graph.getModuleInfo(user)?.dynamicImporters.length);
  const part = ['training', 'path'].find((name) => entries.every((entry) => entry.endsWith(`/${name}.ts`)));
  return `${game}-${part ?? 'later'}`;
}

/** What the game's screen loads later is one file too, with what the games' later parts share. */
function laterOnBoards(id: string, graph: Rolldown.ChunkingContext): string | null {
  const isForBoard = (user: string): boolean => /\/src\/(games\/|app\/game\/|app\/drills\/advice)/.test(user);
  return withImporters(id, graph).some(isForBoard) ? 'later' : null;
}

/** All else is split where it is imported lazily, so a screen loads only what it uses. */
const OUTPUT: Rolldown.OutputOptions = {
  chunkFileNames: ({ facadeModuleId, name }) => {
    const folder = /\/src\/app\/(\w+)\//.exec(facadeModuleId ?? '')?.[1];
    return `assets/${folder && !name.includes(folder) ? `${folder}-` : ''}[name]-[hash].js`;
  },
  codeSplitting: {
    includeDependenciesRecursively: false,
    groups: [
      { name: 'home', tags: ['$initial'], priority: 2, test: (id) => !id.includes('nojs') },
      { name: translationOf, debugName: 'languages', priority: 1 },
      // Stylesheets apply in the order of their loading. In one file, the screens' come before any game's.
      { name: 'shared', test: /\/src\/(app|ui\/(styles|controls))\/.*\.css$/ },
      { name: sharedByBoards, debugName: 'boards' },
      { name: partOfGame, debugName: 'games' },
      { name: laterOnBoards, debugName: 'later' },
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
