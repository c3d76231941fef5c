import { type ChildProcess, type SpawnOptions, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { onPath } from '../setup/chromium.ts';

export const findProgram = (...names: string[]): string | undefined => onPath(names).find(existsSync);

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

const running: ChildProcess[] = [];

/** Starts a program in a process group of its own, so that its children end with it. */
export function start(program: string, parameters: string[], options: SpawnOptions): ChildProcess {
  const child = spawn(program, parameters, { stdio: 'ignore', detached: true, ...options });
  running.push(child);
  return child;
}

export function stopPrograms(): void {
  for (const { pid, exitCode, signalCode } of running.splice(0).reverse()) {
    if (pid && exitCode === null && signalCode === null) process.kill(-pid);
  }
}

/** Keeps a browser away from the user's own profile and caches. */
export const environmentIn = (home: string): NodeJS.ProcessEnv => ({
  ...process.env,
  HOME: home,
  XDG_CACHE_HOME: home,
  XDG_CONFIG_HOME: home,
  XDG_DATA_HOME: home,
  LANGUAGE: 'en_GB',
});
