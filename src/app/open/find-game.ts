import { unescapeLink } from '../../core/address.ts';
import { BYTE_LIMITS } from '../../core/limits.ts';
import { childController } from '../../core/signal.ts';
import { listenFirst } from '../../ui/dom/lifetimes.ts';
import type { GameCard } from '../../ui/game/card.ts';
import { t } from '../../ui/locales/index.ts';
import { navigate } from '../../ui/navigation/history.ts';
import { showAlert, showOffer } from '../../ui/sheets/toast.ts';
import { cardOf, loadAllGames } from '../games.ts';
import { passOnWhenOpen } from './pending-input.ts';

/** One of the app's own links to a game, from whichever address. */
function routeIn(input: File | string): string | undefined {
  if (typeof input !== 'string' || input.length > BYTE_LIMITS.text) return undefined;
  const [route, game] = /#\/(\w+)\?\S+/.exec(unescapeLink(input)) ?? [];
  return game && cardOf(game) ? route : undefined;
}

interface Taker {
  card: GameCard;
  open(): void;
}

/** The game that can open this, or else why the game that it is meant for cannot. */
async function askGames(
  input: File | string,
  signal: AbortSignal,
  refuser?: GameCard,
): Promise<{ taker?: Taker; cause?: string }> {
  const games = [...(await loadAllGames())].filter(([card]) => card !== refuser);
  const claims = await Promise.all(games.map(([, game]) => game.claim?.(input, signal).catch(() => undefined)));
  let cause: string | undefined;
  for (const [index, [card]] of games.entries()) {
    const claim = claims[index];
    const passOn = (): void => {
      passOnWhenOpen(card.id, input);
      navigate(`#/${card.id}`);
    };
    if (claim?.ok) return { taker: { card, open: claim.value.watch ?? passOn } };
    cause ??= claim?.problem;
  }
  return { cause };
}

/** For a file or a text that came to no game in particular. */
export async function openInItsGame(input: File | string): Promise<void> {
  const route = routeIn(input);
  if (route) return navigate(route);
  const from = location.hash;
  const { taker, cause } = await askGames(input, new AbortController().signal);
  if (location.hash !== from) return;
  const isTooLong = typeof input !== 'string' && input.size > BYTE_LIMITS.replay;
  if (taker) taker.open();
  else showAlert(cause ?? (isTooLong ? t.foreign.tooLong : t.foreign.forNoGame));
}

/** For what a game could not open on its own screen. It may be a slip of the hand, so that game is left only if the player agrees. */
export async function turnDown(
  input: File | string,
  cause: string,
  refuser: GameCard,
  screenSignal: AbortSignal,
): Promise<void> {
  if (screenSignal.aborted) return;
  const route = routeIn(input);
  if (route) return navigate(route);
  showAlert(cause);
  const offer = childController(screenSignal);
  const { signal } = offer;
  listenFirst(window, 'input paste drop', () => offer.abort(), signal);
  const { taker } = await askGames(input, signal, refuser);
  if (taker && !signal.aborted)
    showOffer(t.foreign.forAnotherGame({ name: taker.card.name() }), t.foreign.open, taker.open, signal);
}
