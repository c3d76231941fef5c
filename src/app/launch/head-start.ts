// The first module to run: a link to a game has the game's code on its way while the rest starts up.
import { watchLazyCode } from '../../platform/lazy-code.ts';

watchLazyCode();
if (location.hash.length > '#/'.length) import('../game/screen.ts').catch(() => undefined);
