import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { SCREENS } from '../browser/player.ts';
import { startSite } from '../browser/site.ts';
import type { Driver } from './driver.ts';
import { largeMinefield, minesweeper } from './scenes/mines.ts';
import { noScript } from './scenes/no-script.ts';
import { screens } from './scenes/screens.ts';
import { back, backup, challenge, offline, replay } from './scenes/shell.ts';
import { photo, puzzle } from './scenes/slide.ts';
import { snake } from './scenes/snake.ts';
import { Visitor } from './visitor.ts';

type Scene = (visitor: Visitor, stopServer: () => Promise<void>) => Promise<void>;

export const SCENES: Record<string, Scene> = {
  mines: minesweeper,
  'large-minefield': largeMinefield,
  slide: puzzle,
  photo,
  snake,
  back,
  replay,
  challenge,
  backup,
  offline,
  'no-script': noScript,
  light: (visitor) => screens(visitor, 'light'),
  dark: (visitor) => screens(visitor, 'dark'),
};

/** Lets animations end and pictures load before a screenshot. */
const SETTLING_TIME = 400;

export interface Venue {
  driver: Driver;
  build: string;
  folder: string;
  /** The folder for screenshots, if any are wanted. */
  shots?: string;
}

/** Makes the page, rather than the window, a phone's size. Returns the size that the browser allowed. */
export async function sizeAsPhone(driver: Driver): Promise<string> {
  const pageSize = async (): Promise<number[]> =>
    (await driver.send('ExecuteScript', { script: 'return [innerWidth, innerHeight]', args: [] })) as number[];
  const { width, height } = SCREENS.upright;
  await driver.send('SetWindowRect', { width, height });
  await sleep(SETTLING_TIME);
  await driver.send('SetWindowRect', { width, height: 2 * height - (await pageSize())[1] });
  await sleep(SETTLING_TIME);
  return (await pageSize()).join('×');
}

/** Returns what went wrong. Each scene has a server of its own, and so an origin with empty storage. */
export async function playScene(name: string, { driver, build, folder, shots }: Venue): Promise<string[]> {
  const site = await startSite(build);
  const visitor: Visitor = new Visitor(driver, site.url, folder, async (screen) => {
    if (!shots) return;
    await sleep(SETTLING_TIME);
    mkdirSync(shots, { recursive: true });
    writeFileSync(join(shots, `${screen}.png`), await visitor.screenshot());
  });
  const problems: string[] = [];
  try {
    await visitor.visit('#/');
    await SCENES[name](visitor, site.stop);
  } catch (error) {
    problems.push((error as Error).message);
    await visitor.look(`failed-${name}`).catch(() => undefined);
  }
  const errors = await visitor.errors().catch(String);
  await site.stop();
  return errors ? [...problems, `Page error: ${errors.trim()}`] : problems;
}
