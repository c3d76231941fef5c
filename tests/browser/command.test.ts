import { execSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, inject, test } from 'vitest';

const folder = mkdtempSync(join(tmpdir(), 'package-'));
const command = join(folder, 'user/node_modules/.bin/pocket-classics');
const run = (...options: string[]) => spawnSync(command, options, { encoding: 'utf8' });
let server: ReturnType<typeof spawn>;
let address: URL;

// The package is packed from a copy with the tests' build in it, and installed elsewhere.
beforeAll(async () => {
  const source = join(folder, 'source');
  for (const part of [
    'tools/server',
    ...['sirv', 'mrmime', 'totalist', '@polka/url'].map((name) => `node_modules/${name}`),
  ]) {
    cpSync(part, join(source, part), { recursive: true });
  }
  cpSync(inject('build'), join(source, 'dist'), { recursive: true });
  const { scripts: _, ...manifest } = (await import('../../package.json')).default;
  writeFileSync(join(source, 'package.json'), JSON.stringify(manifest));
  const tarball = execSync('npm pack --silent', { cwd: source, encoding: 'utf8' }).trim();
  execSync(`npm install --offline --no-audit --prefix user ./source/${tarball}`, { cwd: folder });
  rmSync(source, { recursive: true });
  server = spawn(command, ['--port', '0']);
  address = new URL(/http\S+/.exec(String(await once(server.stdout, 'data')))[0]);
});

afterAll(() => {
  server?.kill();
  rmSync(folder, { recursive: true });
});

/** Sends the path as it is, which `fetch` would tidy. */
async function ask(path: string) {
  const [response] = await once(get({ host: '127.0.0.1', port: address.port, path }), 'response');
  response.resume();
  return response;
}

test('the installed command serves each file with its type and caching', async () => {
  const script = readdirSync(join(inject('build'), 'assets')).find((name) => name.endsWith('.js'));
  const expected = [
    ['/', 'text/html', 'no-cache'],
    ['/nojs/', 'text/html', 'no-cache'],
    ['/sw.js', 'text/javascript', 'no-cache'],
    ['/manifest.webmanifest', 'application/manifest+json', 'no-cache'],
    ['/pictures/forest.webp', 'image/webp', 'no-cache'],
    [`/assets/${script}`, 'text/javascript', 'public, max-age=31536000, immutable'],
  ];
  for (const [path, type, caching] of expected) {
    const { headers } = await ask(path);
    expect([path, headers['content-type'].split(';')[0], headers['cache-control']]).toEqual([path, type, caching]);
    expect(headers['content-security-policy']).toContain("default-src 'none'");
  }
  expect(address.hostname).toBe('localhost');
});

test.each([
  '/package.json',
  '/../package.json',
  '/%2e%2e/package.json',
  '/..%2fpackage.json',
  '/assets/',
  '/%',
  '/constructor',
  '/__proto__',
])('%s is not found', async (path) => {
  expect((await ask(path)).statusCode).toBe(404);
});

test('it explains itself, a busy port and a wrong option', () => {
  expect(run('--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('--host') });
  expect(run('--port', address.port)).toMatchObject({ status: 1, stderr: expect.stringContaining('already in use') });
  expect(run('--port', 'eighty')).toMatchObject({ status: 1, stderr: expect.stringContaining('not "eighty"') });
  expect(run('--prot')).toMatchObject({ status: 1, stderr: expect.stringContaining('--prot') });
});
