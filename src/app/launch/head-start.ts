// The first module to run: what a link to a game waits for is on its way while jQuery and the rest start up.

import { watchLazyCode } from '../../platform/lazy-code.ts';
import { recover } from '../../platform/storage/recovery.ts';
import { upgradeStoredSettings } from '../../platform/storage/settings.ts';

/** By folder and not by card, as the cards need jQuery. */
const GAMES = import.meta.glob('../../games/*/game.ts');

watchLazyCode();
const loadGame = GAMES[`../../games/${/\w+/.exec(location.hash)?.[0]}/game.ts`];
// The router asks again, and tells of a failure.
if (location.hash.length > '#/'.length) void Promise.allSettled([import('../play/screen.ts'), loadGame?.()]);
upgradeStoredSettings();
void recover();
