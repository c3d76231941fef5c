export type Command =
  | 'Navigate'
  | 'Back'
  | 'ExecuteScript'
  | 'PerformActions'
  | 'FindElement'
  | 'ElementSendKeys'
  | 'SetWindowRect'
  | 'TakeScreenshot';

/** A running browser that takes WebDriver's commands. */
export interface Driver {
  version: string;
  pointerType: 'touch' | 'mouse';
  /** Where it saves downloads, if it does so without asking. */
  downloads?: string;
  send(command: Command, parameters?: Record<string, unknown>): Promise<unknown>;
}

export interface Browser {
  /** The Debian packages that it needs and that are not installed. */
  missing(): string[];
  /** `home` is an empty folder for all that the browser writes. */
  launch(home: string): Promise<Driver>;
}
