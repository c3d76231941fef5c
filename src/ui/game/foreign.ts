import { RUN_FORMAT } from '../../core/fields.ts';
import type { ForeignGame } from '../../core/run.ts';
import { newId } from '../../platform/chance.ts';
import { addForeignReplay, FOREIGN } from '../../platform/storage/replays.ts';
import { navigate } from '../navigation/history.ts';

/** Opens another program's game as a replay. It leaves no result, and the game in progress stays. */
export function watchForeignGame(game: string, rulesVersion: number, foreign: ForeignGame<unknown>): void {
  const id = FOREIGN + newId();
  void addForeignReplay({
    ...foreign,
    format: RUN_FORMAT,
    id,
    game,
    rules: rulesVersion,
    purpose: { kind: 'given' },
    counts: false,
  });
  navigate(`#/replay?run=${id}`);
}
