import { spawnSync } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { createServer, type IncomingMessage, type RequestListener, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { serveFolder } from '../server/serve.js';

/** Makes a production build in a new temporary folder, and returns that. */
export function buildApp(config = 'vite.config.ts'): string {
  const folder = mkdtempSync(join(tmpdir(), 'pocket-classics-'));
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ['node_modules/vite/bin/vite.js', 'build', '--config', config, '--outDir', folder, '--emptyOutDir'],
    {
      cwd: fileURLToPath(new URL('../../', import.meta.url)),
      env: { ...process.env, NODE_ENV: 'production' },
      encoding: 'utf8',
    },
  );
  if (status !== 0) throw new Error(`The build failed:\n${stdout}${stderr}`);
  return folder;
}

/** How a host departs from serving its files as they are. `next` serves the request's file. */
export type Quirk = (request: IncomingMessage, response: ServerResponse, next: () => void) => void;

export interface Site {
  url: string;
  /** Serves another build at the same address, as a release does. */
  release(folder: string, quirk?: Quirk): void;
  stop(): Promise<void>;
}

/** Serves a build on this computer, at the root or under a path such as `/games/`. */
export async function startSite(folder: string, path = '/'): Promise<Site> {
  const hostOf = (build: string, quirk: Quirk = (_request, _response, next) => next()): RequestListener => {
    const serve = serveFolder(build);
    return (request, response) =>
      quirk(request, response, () => {
        if (!request.url?.startsWith(path)) return void response.writeHead(404).end();
        request.url = request.url.slice(path.length - 1);
        serve(request, response);
      });
  };
  let host = hostOf(folder);
  const server = createServer((request, response) => host(request, response));
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`,
    release(build, quirk) {
      host = hostOf(build, quirk);
    },
    stop: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}
