import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { PATIENCE, waitFor } from '../browser/wait.ts';
import type { Browser } from './browser.ts';
import { environmentIn, findProgram, freePort, start } from './programs.ts';
import type { Command } from './webdriver.ts';
import { drivenBy } from './webdriver-tab.ts';

const PATHS: Record<Command, string> = {
  Navigate: 'url',
  Back: 'back',
  ExecuteScript: 'execute/sync',
  PerformActions: 'actions',
  FindElement: 'element',
  ElementSendKeys: 'element/:id/value',
  SetWindowRect: 'window/rect',
  TakeScreenshot: 'screenshot',
};

/** MiniBrowser's own bars would keep the window wider than a phone. */
const SLIM_BARS = '* { min-width: 0; margin: 0; padding: 0; border-width: 0; font-size: 4px; }';

const findMiniBrowser = (): string | undefined =>
  (existsSync('/usr/lib') ? readdirSync('/usr/lib') : [])
    .flatMap((folder) => ['4.1', '4.0'].map((api) => join('/usr/lib', folder, `webkit2gtk-${api}`, 'MiniBrowser')))
    .find(existsSync);

/** The user's display, else a new one that nobody sees. */
async function display(): Promise<string> {
  if (process.env.DISPLAY) return process.env.DISPLAY;
  const server = start('Xvfb', ['-displayfd', '1', '-screen', '0', '1280x1024x24', '-nolisten', 'tcp'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [number] = await once(server.stdout as Readable, 'data', { signal: AbortSignal.timeout(PATIENCE) });
  return `:${Number(number)}`;
}

export const webkit: Browser = {
  missing: () => [
    ...(findProgram('WebKitWebDriver') && findMiniBrowser() ? [] : ['webkit2gtk-driver']),
    ...(process.env.DISPLAY || findProgram('Xvfb') ? [] : ['xvfb']),
  ],

  async launch(home) {
    const port = await freePort();
    mkdirSync(join(home, 'gtk-3.0'));
    writeFileSync(join(home, 'gtk-3.0', 'gtk.css'), SLIM_BARS);
    start('WebKitWebDriver', [`--port=${port}`], {
      // Under Xvfb the GPU is emulated, and slower than painting without it.
      env: {
        ...environmentIn(home),
        DISPLAY: await display(),
        NO_AT_BRIDGE: '1',
        WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1',
      },
    });

    async function request(path: string, body?: object): Promise<unknown> {
      const response = await fetch(`http://127.0.0.1:${port}/${path}`, {
        ...(body && { method: 'POST', body: JSON.stringify(body) }),
        signal: AbortSignal.timeout(PATIENCE),
      }).catch((error) => Promise.reject(new Error(`No answer to ${path}: ${error.message}`)));
      const { value } = await response.json();
      if (!response.ok) throw new Error(`${path.split('/').at(-1)}: ${value.error}. ${value.message}`);
      return value;
    }

    await waitFor('WebKitWebDriver to start', () => request('status').catch(() => undefined));
    // Under automation MiniBrowser keeps its data in memory, and it has no updates or telemetry.
    const options = { binary: findMiniBrowser(), args: ['--automation'] };
    const { sessionId, capabilities } = (await request('session', {
      capabilities: { alwaysMatch: { 'webkitgtk:browserOptions': options } },
    })) as { sessionId: string; capabilities: { browserVersion: string } };
    return drivenBy(`WebKitGTK ${capabilities.browserVersion}`, {
      pointerType: 'mouse',
      send: (command, parameters = {}) =>
        request(
          `session/${sessionId}/${PATHS[command].replace(':id', String(parameters.id))}`,
          command === 'TakeScreenshot' ? undefined : parameters,
        ),
    });
  },
};
