import type { Site } from '../browser/site.ts';
import type { Tab } from '../browser/tab.ts';

/** What a check has at hand besides its tab. */
export interface Surroundings {
  server: Site;
  /** A folder for files to import. */
  folder: string;
  /** Where the browser saves downloads, if it does so without asking. */
  downloads?: string;
  /** Saves a screenshot under this name, if any are wanted. */
  capture(name: string): Promise<void>;
}

/** Plays one part of the app, from the home screen of a new player, and throws where it goes wrong. */
export type Check = (tab: Tab, surroundings: Surroundings) => Promise<void>;
