import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startSite } from '../browser/site.ts';
import type { RunningBrowser } from './browser.ts';
import type { Check } from './check.ts';
import { analysis } from './checks/analysis.ts';
import { drills } from './checks/drills.ts';
import { friends } from './checks/friends.ts';
import { language } from './checks/language.ts';
import { editors, present } from './checks/make.ts';
import { largeMinefield, minesweeper, riddle } from './checks/mines.ts';
import { noScript } from './checks/no-script.ts';
import { screens } from './checks/screens.ts';
import { everyGame, update, withoutSite } from './checks/service-worker.ts';
import { back, replay, taps } from './checks/shell.ts';
import { photo, puzzle } from './checks/slide.ts';
import { snake } from './checks/snake.ts';
import { backup, recovery } from './checks/storage.ts';
import { today } from './checks/today.ts';
import { takeErrors } from './page-errors.ts';

export const CHECKS: Record<string, Check> = {
  mines: minesweeper,
  'large-minefield': largeMinefield,
  slide: puzzle,
  photo,
  snake,
  back,
  taps,
  replay,
  backup,
  recovery,
  offline: withoutSite(everyGame),
  today: withoutSite(today),
  riddle: withoutSite(riddle),
  drills: withoutSite(drills),
  analysis: withoutSite(analysis),
  editors: withoutSite(editors),
  present: withoutSite(present),
  friends: withoutSite(friends),
  language: withoutSite(language),
  update,
  'no-script': noScript,
  light: screens('light'),
  dark: screens('dark'),
};

/** Lets animations end and pictures load before a screenshot. */
const SETTLING_TIME = 400;

interface Folders {
  build: string;
  /** For files to import. */
  folder: string;
  /** For screenshots, if any are wanted. */
  shots?: string;
}

/** Returns what went wrong. Each check has a server of its own, and so an origin with empty storage. */
export async function runCheck(
  name: string,
  browser: RunningBrowser,
  { build, folder, shots }: Folders,
): Promise<string[]> {
  const server = await startSite(build);
  const tab = await browser.openTab(server.url);
  async function capture(screen: string): Promise<void> {
    if (!shots) return;
    await sleep(SETTLING_TIME);
    mkdirSync(shots, { recursive: true });
    writeFileSync(join(shots, `${screen}.png`), await tab.screenshot());
  }
  const problems: string[] = [];
  try {
    await tab.visit('#/');
    await CHECKS[name](tab, { server, folder, downloads: browser.downloads, capture });
  } catch (error) {
    problems.push((error as Error).message);
    await capture(`failed-${name}`).catch(() => undefined);
  }
  const errors = await takeErrors(tab).catch(String);
  await server.stop();
  return errors ? [...problems, `Page error: ${errors.trim()}`] : problems;
}
