import { mkdirSync, writeFileSync } from 'node:fs';
import { connect, type Socket } from 'node:net';
import { join } from 'node:path';
import { waitFor } from '../browser/wait.ts';
import type { Browser } from './browser.ts';
import { environmentIn, findProgram, freePort, start } from './programs.ts';
import { drivenBy } from './webdriver-tab.ts';

const NO_BACKGROUND_TRAFFIC = {
  'app.normandy.enabled': false,
  'app.update.disabledForTesting': true,
  'browser.aboutwelcome.enabled': false,
  'browser.newtabpage.enabled': false,
  'browser.region.network.url': '',
  'browser.region.update.enabled': false,
  'browser.safebrowsing.downloads.enabled': false,
  'browser.safebrowsing.malware.enabled': false,
  'browser.safebrowsing.phishing.enabled': false,
  'browser.safebrowsing.update.enabled': false,
  'browser.search.update': false,
  'browser.startup.homepage_override.mstone': 'ignore',
  'browser.startup.page': 0,
  'browser.topsites.contile.enabled': false,
  'datareporting.healthreport.uploadEnabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'datareporting.usage.uploadEnabled': false,
  'dom.push.connection.enabled': false,
  'extensions.getAddons.cache.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'extensions.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  // No name is looked up, so whatever these switches miss finds no server.
  'network.dns.disabled': true,
  'network.proxy.type': 0,
  'network.trr.mode': 5,
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
  'toolkit.telemetry.enabled': false,
};

const LIKE_A_PHONE = {
  'dom.w3c_touch_events.enabled': 1,
  'intl.accept_languages': 'en-GB',
  'toolkit.legacyUserProfileCustomizations.stylesheets': true,
  // A coarse pointer that cannot hover.
  'ui.allPointerCapabilities': 1,
  'ui.primaryPointerCapabilities': 1,
  'ui.useOverlayScrollbars': 1,
};

/** The toolbars would keep the window wider than a phone. */
const NO_TOOLBARS = ':root { min-width: 0 !important } #navigator-toolbox { display: none !important }';

const findFirefox = (): string | undefined => findProgram('firefox-esr', 'firefox');

const tryConnecting = (port: number): Promise<Socket | undefined> =>
  new Promise((resolve) => {
    const socket = connect(port, '127.0.0.1', () => resolve(socket)).on('error', () => resolve(undefined));
  });

/** Marionette's messages: a length in bytes, a colon, and that much JSON. */
async function* messagesFrom(socket: Socket): AsyncGenerator<unknown> {
  let unread = Buffer.alloc(0);
  for await (const chunk of socket) {
    unread = Buffer.concat([unread, chunk]);
    for (let colon = unread.indexOf(':'); colon > 0; colon = unread.indexOf(':')) {
      const end = colon + 1 + Number(unread.toString('ascii', 0, colon));
      if (unread.length < end) break;
      yield JSON.parse(unread.toString('utf8', colon + 1, end));
      unread = unread.subarray(end);
    }
  }
}

export const firefox: Browser = {
  missing: () => (findFirefox() ? [] : ['firefox-esr']),

  async launch(home) {
    const port = await freePort();
    const [profile, downloads] = [join(home, 'profile'), join(home, 'downloads')];
    for (const folder of [join(profile, 'chrome'), downloads]) mkdirSync(folder, { recursive: true });
    const preferences = Object.entries({
      ...NO_BACKGROUND_TRAFFIC,
      ...LIKE_A_PHONE,
      'browser.download.alwaysOpenPanel': false,
      'browser.download.dir': downloads,
      'browser.download.folderList': 2,
      'marionette.port': port,
    });
    const lines = preferences.map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`);
    writeFileSync(join(profile, 'user.js'), lines.join(''));
    writeFileSync(join(profile, 'chrome', 'userChrome.css'), NO_TOOLBARS);
    start(findFirefox() as string, ['--headless', '--marionette', '--no-remote', '--profile', profile], {
      env: { ...environmentIn(home), MOZ_CRASHREPORTER_DISABLE: '1', MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' },
    });

    const socket = await waitFor('Firefox to start', () => tryConnecting(port));
    const messages = messagesFrom(socket);
    await messages.next();
    let lastId = 0;
    async function send(command: string, parameters = {}): Promise<unknown> {
      const request = JSON.stringify([0, ++lastId, `WebDriver:${command}`, parameters]);
      socket.write(`${Buffer.byteLength(request)}:${request}`);
      const { done, value } = await messages.next();
      if (done) throw new Error('Firefox has gone.');
      const [, , error, result] = value as [number, number, { message: string } | null, { value?: unknown } | null];
      if (error) throw new Error(`${command}: ${error.message}`);
      return result && 'value' in result ? result.value : result;
    }

    const { capabilities } = (await send('NewSession')) as { capabilities: { browserVersion: string } };
    const browser = await drivenBy(`Firefox ${capabilities.browserVersion}`, {
      pointerType: 'touch',
      send: (command, parameters) =>
        send(command, command === 'TakeScreenshot' ? { full: false, hash: false } : parameters),
    });
    return { ...browser, downloads };
  },
};
