import { quoted } from '../../core/link-text.ts';
import type { Game } from '../../ui/game/game.ts';
import type { Maker } from '../../ui/game/making.ts';
import type { WorkbenchName } from '../../ui/game/workbench.ts';
import { t } from '../../ui/locales/index.ts';
import { renameRoute } from '../../ui/navigation/history.ts';
import { showAlert } from '../../ui/sheets/toast.ts';
import { GAMES, loadGame } from '../games.ts';
import { GameShelf } from '../make/shelf.ts';
import { askGames, turnDown } from '../open/find-game.ts';
import { passOnWaiting } from '../open/pending-input.ts';
import { GameLayout } from '../play/bars/layout.ts';
import { focusWhenSized } from '../play/wiring/first-focus.ts';
import { Panel } from '../play/words/panel.ts';
import type { Route } from '../routing/route.ts';

/** The route's workbench of the game that the link names, or else of the first that has one. */
export async function showWorkbench({ root, name, query, signal, redraw }: Route): Promise<void> {
  const parameters = new URLSearchParams(query);
  const owners = GAMES.filter(({ workbenches }) => workbenches?.includes(name as WorkbenchName));
  const card = owners.find(({ id }) => id === (parameters.get('game') ?? id));
  const game = card && (await loadGame(card));
  const workbench = await game?.loadWorkbench?.(name as WorkbenchName);
  if (signal.aborted) return;
  if (!card || !game || !workbench) {
    const address = quoted(location.hash);
    renameRoute('#/');
    await redraw();
    return showAlert(t.home.noSuchPage({ address }));
  }

  renameRoute(parameters.has('game') || owners.length > 1 ? `#/${name}?game=${card.id}` : `#/${name}`);
  const frame = new GameLayout(root, card, '#/', { title: workbench.title(), hasClock: false });
  workbench.open({
    signal,
    parameters,
    frame,
    wordsFor(drawing, board, boardSignal) {
      focusWhenSized(drawing, boardSignal, () => board.focus());
      return new Panel(drawing, board, { signal: boardSignal });
    },
    shelfFor<Setup>(maker: Maker<Setup>) {
      const shelf = new GameShelf(card, game as Game<Setup>, maker, frame.boardArea, signal);
      frame.tools.append(shelf.key);
      return shelf;
    },
    turnDown: (input, cause) => void turnDown(input, cause, undefined, signal),
    findOtherUse: async (input) => (await askGames(input, signal, card)).taker?.open,
  });
  passOnWaiting(name);
}
