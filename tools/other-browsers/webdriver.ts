import { setTimeout as sleep } from 'node:timers/promises';
import { SCREENS } from '../browser/player.ts';

export type Command =
  | 'Navigate'
  | 'Back'
  | 'ExecuteScript'
  | 'PerformActions'
  | 'FindElement'
  | 'ElementSendKeys'
  | 'SetWindowRect'
  | 'TakeScreenshot';

/** The line to a browser that takes WebDriver's commands. */
export interface Connection {
  pointerType: 'touch' | 'mouse';
  send(command: Command, parameters?: Record<string, unknown>): Promise<unknown>;
}

const RESIZING_TIME = 400;

/** Makes the page, rather than the window, a phone's size. Returns the size that the browser allowed. */
export async function sizeAsPhone({ send }: Connection): Promise<string> {
  const pageSize = async (): Promise<number[]> =>
    (await send('ExecuteScript', { script: 'return [innerWidth, innerHeight]', args: [] })) as number[];
  const { width, height } = SCREENS.upright;
  await send('SetWindowRect', { width, height });
  await sleep(RESIZING_TIME);
  await send('SetWindowRect', { width, height: 2 * height - (await pageSize())[1] });
  await sleep(RESIZING_TIME);
  return (await pageSize()).join('×');
}
