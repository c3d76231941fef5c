import { join } from 'node:path';
import { expect, inject, onTestFinished, test } from 'vitest';
import { startSite } from '../../tools/browser/site.ts';
import { newPlayer } from './harness.ts';

/** Runs in the page, and notes in `refused` each directive that stops something. */
function tryForbiddenThings(otherOrigin: string) {
  window.refused = [];
  addEventListener('securitypolicyviolation', ({ effectiveDirective }) => window.refused.push(effectiveDirective));
  const add = (tag: string, properties: object) =>
    document.body.append(Object.assign(document.createElement(tag), properties));
  add('script', { textContent: 'document.title = "inline"' });
  add('style', { textContent: 'main { display: none }' });
  add('img', { src: `${otherOrigin}icons/icon.svg` });
  setTimeout('document.title = "evaluated"');
  fetch(otherOrigin, { mode: 'no-cors' }).catch(() => {});
}

test.each(['index.html', 'nojs/index.html'])(
  'on a host that sends no policy, %s itself refuses inline code, eval and other origins',
  async (file) => {
    const other = await startSite(inject('build'));
    onTestFinished(other.stop);
    const player = await newPlayer();
    const { page } = player;
    await page.route(player.site + file, (route) => route.fulfill({ path: join(inject('build'), file) }));
    const response = await page.goto(player.site + file);
    await page.waitForSelector('main h1');
    expect([response.headers()['content-security-policy'], player.errors]).toEqual([undefined, []]);

    // Each refusal is also an error on the console.
    page.removeAllListeners('console');
    await page.evaluate(tryForbiddenThings, other.url);
    await expect
      .poll(() => page.evaluate(() => window.refused.toSorted()))
      .toEqual(['connect-src', 'img-src', 'script-src', 'script-src-elem', 'style-src-elem']);
  },
);
