import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { PATIENCE } from '../../tools/browser/wait.ts';

/** Linux answers on all of 127.0.0.0/8, so this address stands in for one that another device would use. */
const OTHER_ADDRESS = '127.0.0.2';

/** Sends the path as it is, which `fetch` would tidy. */
async function ask(host: string, port: string, path: string) {
  const [response] = await once(get({ host, port, path }), 'response');
  response.resume();
  return response;
}

/** Declares the tests of `pocket-classics`. `install` puts it into an empty folder, and returns the words that run it. */
export function testCommand(install: (folder: string) => string[]) {
  const servers = [];
  let folder: string;
  let program: string;
  let words: string[];
  let address: URL;
  const run = (...options: string[]) =>
    spawnSync(program, [...words, ...options], { cwd: folder, encoding: 'utf8', timeout: PATIENCE });

  /** Returns the address that it prints. */
  async function serve(...options: string[]) {
    const server = spawn(program, [...words, '--port', '0', ...options], {
      cwd: folder,
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    servers.push(server);
    for await (const printed of server.stdout.iterator({ destroyOnReturn: false }))
      return new URL(/http\S+/.exec(printed)[0]);
    throw new Error('The command ended without printing an address.');
  }

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), 'package-'));
    [program, ...words] = install(folder);
    address = await serve();
  });

  afterAll(async () => {
    // Windows cannot delete a folder in which a process still runs.
    await Promise.all(servers.map((server) => server.kill() && once(server, 'exit')));
    rmSync(folder, { recursive: true });
  });

  test('it serves each file with its type and caching', async () => {
    const [, script] = /<script[^>]* src="\.(.*?)"/.exec(await (await fetch(address)).text());
    const expected = [
      ['/', 'text/html', 'no-cache'],
      ['/nojs/', 'text/html', 'no-cache'],
      ['/nojs/nojs.css', 'text/css', 'no-cache'],
      ['/sw.js', 'text/javascript', 'no-cache'],
      ['/manifest.webmanifest', 'application/manifest+json', 'no-cache'],
      ['/pictures/forest.webp', 'image/webp', 'no-cache'],
      [script, 'text/javascript', 'public, max-age=31536000, immutable'],
    ];
    for (const [path, type, caching] of expected) {
      const { headers } = await ask('127.0.0.1', address.port, path);
      expect([path, headers['content-type'].split(';')[0], headers['cache-control']]).toEqual([path, type, caching]);
      expect(headers['content-security-policy']).toContain("default-src 'none'");
    }
  });

  test('it serves nothing outside the build', async () => {
    const escapes = ['/', '/../', '/%2e%2e/', '/..%2f'].map((way) => `${way}package.json`);
    for (const path of [...escapes, '/assets/', '/%', '/constructor', '/__proto__'])
      expect((await ask('127.0.0.1', address.port, path)).statusCode, path).toBe(404);
  });

  test('it explains itself, a busy port and a wrong option', () => {
    expect(run('--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('--host') });
    expect(run('--port', address.port)).toMatchObject({ status: 1, stderr: expect.stringContaining('already in use') });
    expect(run('--port', 'eighty')).toMatchObject({ status: 1, stderr: expect.stringContaining('not "eighty"') });
    expect(run('--prot')).toMatchObject({ status: 1, stderr: expect.stringContaining('--prot') });
  });

  test('it names the address that it listens on, which is localhost by default', () => {
    expect(address.hostname).toBe('localhost');
  });

  test.runIf(process.platform === 'linux')('it answers on another address only with --host', async () => {
    await expect(ask(OTHER_ADDRESS, address.port, '/')).rejects.toThrow('ECONNREFUSED');
    const { hostname, port } = await serve('--host', OTHER_ADDRESS);
    expect([hostname, (await ask(OTHER_ADDRESS, port, '/')).statusCode]).toEqual([OTHER_ADDRESS, 200]);
  });
}
