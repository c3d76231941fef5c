import { BYTE_LIMITS } from '../../core/limits.ts';
import { navigate } from '../../ui/navigation/history.ts';
import { showAlert } from '../../ui/sheets/toast.ts';
import { cardOf, loadAllGames } from '../games.ts';
import { passOnWhenOpen } from './arrival.ts';
import { sheetTexts as t } from './texts/sheets/index.ts';

/** One of the app's own links to a game, from whichever address. */
function routeIn(brought: File | string): string | undefined {
  if (typeof brought !== 'string' || brought.length > BYTE_LIMITS.text) return undefined;
  const [route, game] = /#\/(\w+)\?\S+/.exec(brought) ?? [];
  return game && cardOf(game) ? route : undefined;
}

/** Asks each game whether it can read this, and hands it to the one that can, or else to the one that it is meant for. */
export async function openInRightGame(brought: File | string): Promise<void> {
  const route = routeIn(brought);
  if (route) return navigate(route);
  const from = location.hash;
  const { signal } = new AbortController();
  const games = [...(await loadAllGames())];
  const claims = await Promise.all(games.map(([, game]) => game.claim?.(brought, signal).catch(() => undefined)));
  if (location.hash !== from) return;
  const [card] = games[claims.indexOf('sound')] ?? games[claims.indexOf('faulty')] ?? [];
  const isTooLong = typeof brought !== 'string' && brought.size > BYTE_LIMITS.replay;
  if (!card) return showAlert(isTooLong ? t.foreign.tooLong : t.foreign.forNoGame);
  passOnWhenOpen(card.id, brought);
  navigate(`#/${card.id}`);
}
