import type { Tab } from '../../browser/tab.ts';

/**
 * Taps a key that shares, and returns the link's route. A first share gives the nickname. Neither browser has a share
 * sheet here, and a driver cannot read the clipboard, so the link is taken on its way.
 */
export async function sharedRoute(tab: Tab, key: string, nickname?: string): Promise<string> {
  await tab.evaluate(() => {
    document.body.removeAttribute('data-shared');
    navigator.share = async (data) => document.body.setAttribute('data-shared', String(data?.url));
  });
  await tab.waitAndTap(key);
  if (nickname) {
    await tab.waitAndTap('input[name=nickname]');
    for (const name of [...nickname, 'Enter']) await tab.key(name);
  }
  await tab.see('body[data-shared]');
  return (await tab.attribute('body', 'data-shared')).slice(tab.site.length);
}
