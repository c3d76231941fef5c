import type { Tab } from '../browser/tab.ts';

export interface Browser {
  /** The Debian packages that it needs and that are not installed. */
  missing(): string[];
  /** `home` is an empty folder for all that the browser writes. */
  launch(home: string): Promise<RunningBrowser>;
}

export interface RunningBrowser {
  /** Its version, the page's size and the kind of input. */
  description: string;
  /** Where it saves downloads, if it does so without asking. */
  downloads?: string;
  /** The tab before it is not used again. */
  openTab(site: string): Promise<Tab>;
}
