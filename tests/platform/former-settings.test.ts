// @vitest-environment jsdom
import { expect, onTestFinished, test } from 'vitest';
import { upgradeBackup } from '../../src/core/upgrade.ts';
import { holdSetting, levelSetting } from '../../src/games/mines/settings.ts';
import { shapeSetting } from '../../src/games/slide/settings.ts';
import { localKeys } from '../../src/platform/storage/local.ts';
import { rereadSettings, upgradeStoredSettings } from '../../src/platform/storage/settings.ts';
import controls from '../games/mines/frozen/controls.json';
import fields from '../games/mines/frozen/fields.json';
import oblong from '../games/slide/frozen/oblong.json';

const set = (value: unknown) => ({ format: 1, value, changedAt: 5 });
const square = { width: 9, height: 16, mineCount: 20 };
const SETTINGS = { 'mines.hold': holdSetting, 'mines.choice': levelSetting, 'slide.shape': shapeSetting };

test.each([
  [controls.formerSettings, 'mines.hold', 800],
  [{ ...controls.formerSettings, 'mines.hold': set(150) }, 'mines.hold', 150],
  [{ ...controls.formerSettings, 'mines.hold': set(null) }, 'mines.hold', 800],
  [{ ...fields.settings, 'mines.level': set(square) }, 'mines.choice', fields.settings['mines.field'].value],
  [{ 'mines.field': set(null), 'mines.level': set(square) }, 'mines.choice', square],
  [{ ...oblong.settings, 'slide.size': set(4) }, 'slide.shape', { width: 3, height: 5 }],
  [{ 'slide.oblong': set(null), 'slide.size': set(5) }, 'slide.shape', { width: 5, height: 5 }],
])('%j becomes the one setting %s, on the device and in a backup', (former, name, value) => {
  onTestFinished(() => localStorage.clear());
  for (const [key, setting] of Object.entries(former))
    localStorage.setItem(`pocket-classics:setting:${key}`, JSON.stringify(setting));
  upgradeStoredSettings();
  rereadSettings();
  expect([SETTINGS[name].get(), localKeys('')]).toEqual([value, [`setting:${name}`]]);

  const settings = Object.entries(former).map(([key, setting]) => ({ name: key, ...setting }));
  expect(upgradeBackup({ format: 1, settings }).settings).toMatchObject([{ name, value }]);
});
