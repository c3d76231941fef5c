import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Player } from './player.ts';

/** In bytes; all but `precached` gzipped. */
export const BUDGETS = { home: 55_000, code: 160_000, noScriptPage: 10_000, precached: 1_500_000 } as const;
export type Weights = Record<keyof typeof BUDGETS, number>;

const isCode = (file: string): boolean => /\.(html|css|js)$/.test(file);
const total = (files: Iterable<string>, weigh: (file: string) => number): number =>
  [...files].reduce((sum, file) => sum + weigh(file), 0);

/** Weighs a build. The home screen's share is whatever a first visit by `player` asks for, and the service worker. */
export async function weigh(build: string, player: Player): Promise<Weights> {
  const files = (readdirSync(build, { recursive: true }) as string[])
    .filter((file) => statSync(join(build, file)).isFile())
    .map((file) => file.replaceAll(sep, '/'));
  const gzipped = (file: string): number => gzipSync(readFileSync(join(build, file))).length;
  const asked = new Set(['sw.js']);
  player.page.on('request', (request) =>
    asked.add(request.url().slice(player.site.length).replace(/#.*/, '') || 'index.html'),
  );
  await player.visit('#/');
  await player.page.waitForLoadState('networkidle');
  const noScript = files.filter((file) => file.startsWith('nojs/'));
  return {
    home: total([...asked].filter(isCode), gzipped),
    code: total(
      files.filter((file) => isCode(file) && !noScript.includes(file)),
      gzipped,
    ),
    noScriptPage:
      Math.max(...noScript.filter((file) => file.endsWith('.html')).map(gzipped)) + gzipped('nojs/nojs.css'),
    precached: total(files, (file) => statSync(join(build, file)).size),
  };
}
