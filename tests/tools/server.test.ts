import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { startSite } from '../../tools/browser/site.ts';

async function served() {
  const folder = mkdtempSync(join(tmpdir(), 'served-'));
  const build = (files: Record<string, string>) => {
    rmSync(folder, { recursive: true });
    mkdirSync(folder);
    for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  };
  build({ 'index.html': 'first', 'old.js': 'old', '.hidden': 'private' });
  const site = await startSite(folder);
  onTestFinished(async () => {
    await site.stop();
    rmSync(folder, { recursive: true });
  });
  const get = async (file: string, headers = {}) => {
    const response = await fetch(site.url + file, { headers });
    return response.ok ? response.text() : response.status;
  };
  return { folder, site, build, get };
}

test('a folder that is built again is served as it now is', async () => {
  const { build, get } = await served();
  expect([await get(''), await get('.hidden'), await get('%2Ehidden')]).toEqual(['first', 404, 404]);
  build({});
  expect(await get('')).toBe(404);
  build({ 'index.html': 'the second', 'new.js': 'new' });
  expect([await get(''), await get('old.js'), await get('new.js')]).toEqual(['the second', 404, 'new']);
});

test('a file that goes between being found and being read costs only its own request', async () => {
  const { folder, site, get } = await served();
  site.release(folder, (request, response, next) => {
    const { writeHead } = response;
    response.writeHead = (...parts) => {
      if (request.url === '/old.js') rmSync(join(folder, 'old.js'));
      return writeHead.apply(response, parts);
    };
    next();
  });
  await expect(get('old.js')).rejects.toThrow();
  expect(await get('')).toBe('first');
});

test('so does a range that ends before it starts', async () => {
  const { get } = await served();
  await expect(get('', { range: 'bytes=3-1' })).rejects.toThrow();
  expect(await get('')).toBe('first');
});
