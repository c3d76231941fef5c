import { cellAt } from '../../browser/play-mines.ts';
import type { Tab } from '../../browser/tab.ts';
import type { Surroundings } from '../check.ts';
import { digByHints } from './mines.ts';
import { sharedRoute } from './sharing.ts';
import { erase, exportBackup } from './storage.ts';

const SHARE = '.result [data-action=share]';

/** There is one profile, so Ana waits in a backup while Ben plays. Both take help, which wins no round. */
export async function friends(tab: Tab, surroundings: Surroundings): Promise<void> {
  await tab.visit('#/mines?width=6&height=6&mines=8');
  await tab.waitAndTap(cellAt('2,2'));
  await tab.see('[data-state=open]');
  await digByHints(tab);
  const challenge = await sharedRoute(tab, SHARE, 'Ana');
  await tab.visit('#/settings');
  const ana = await exportBackup(tab, surroundings);
  await erase(tab);

  await tab.visit(challenge);
  await tab.seeText('.words', /Ana/);
  await surroundings.capture('friends-challenge');
  await digByHints(tab);
  await tab.see('.result [data-tally="0-0"]');
  const answer = await sharedRoute(tab, SHARE, 'Ben');
  await tab.visit('#/settings');
  await erase(tab);

  await tab.visit('#/settings');
  await tab.chooseFile('backup', ana);
  await tab.seeText('.toast', /Backup restored/);
  await tab.visit(answer);
  await tab.seeText('.round', /Ben/);
  await surroundings.capture('friends-answer');
}
