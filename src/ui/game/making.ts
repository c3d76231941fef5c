import type { Made } from '../../core/made.ts';
import type { Player } from '../../core/player.ts';

/** What a game's editor tells the app, which keeps, lists and sends what is made with it. */
export interface Maker<Setup> {
  /** The sentence that goes with a link. */
  invitation: string;
  /** What the sender must know first. */
  warning?: string;
  /** Where links are too long for some chats: the name of the file that stands in for one. */
  fileName?: string;
  pictureOf(made: Made<Setup>, signal: AbortSignal): JQuery;
  /** The query of the game's route that opens it. Undefined where a part of it is gone. By default it spells out the setup. */
  queryOf?(made: Made<Setup>, from?: Player): Promise<string | undefined>;
  /** Makes it the draft. */
  edit?(made: Made<Setup>): void;
  /** Removes what is stored beside it. */
  forget?(made: Made<Setup>): Promise<void>;
}

export interface Shelf<Setup> {
  /** Keeps it, and offers the ways to send it. */
  offer(made: Pick<Made<Setup>, 'setup' | 'words' | 'win'> & { id?: string }): Promise<void>;
  /** Leaves the editor for its maker's own try. */
  tryOut(setup: Setup): Promise<void>;
  /** The board of such a try. */
  triedBoard(runId: string): Promise<Setup | undefined>;
  /** The maker's win on just this board: the one that it was sent with, or else the quickest of their tries. */
  winOn(setup: Setup): Promise<Made['win']>;
}
