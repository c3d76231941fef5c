/** What the tour needs of a browser, whichever way it is driven. */
export interface Tourist {
  visit(route: string): Promise<void>;
  see(selector: string): Promise<void>;
  seeNo(selector: string): Promise<void>;
  /** Waits until the first match is within reach. */
  tap(selector: string): Promise<void>;
  /** By its `KeyboardEvent.key`. */
  key(name: string): Promise<void>;
  chooseFile(kind: string, path: string): Promise<void>;
  run(action: (text: string) => void, text: string): Promise<unknown>;
}

// Controls are found by their names and places, which are the same in every language.
export const MENU = '[data-action=menu]';
export const LEVEL = '[data-action=level]';
export const SHEET = '.sheet.modal[open]';
export const menuItem = (position: number): string => `${SHEET} .menu-item:nth-of-type(${position})`;

/** Leads a tourist to the tour's stops, and calls `look` at each. */
export class Guide {
  constructor(
    readonly tourist: Tourist,
    private readonly look: (stop: string) => Promise<void>,
  ) {}

  /** `landmark` is in this screen alone, so that a tap that went astray fails the tour. */
  async stop(name: string, landmark: string): Promise<void> {
    await this.tourist.see(landmark);
    await this.look(name);
  }

  async sheet(name: string, opener: string, landmark: string): Promise<void> {
    await this.tourist.tap(opener);
    await this.stop(name, `${SHEET} ${landmark}`);
  }

  async closeSheets(count = 1): Promise<void> {
    for (let closed = 0; closed < count; closed++) await this.tourist.key('Escape');
    await this.tourist.seeNo('.sheet.modal');
  }

  async store(values: Record<string, object>): Promise<void> {
    const write = (entries: string): void => {
      for (const [key, value] of JSON.parse(entries))
        localStorage.setItem(`pocket-classics:${key}`, JSON.stringify(value));
    };
    await this.tourist.run(write, JSON.stringify(Object.entries(values)));
  }
}
