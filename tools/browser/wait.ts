import { setTimeout as sleep } from 'node:timers/promises';

/** How long anything is waited for. Only a failure takes it all, so it suits the slowest and busiest of machines. */
export const PATIENCE = Number(process.env.PATIENCE ?? 120_000);

/** Asks again until the answer is truthy. */
export async function waitFor<Value>(what: string, ask: () => Value | Promise<Value>): Promise<NonNullable<Value>> {
  for (const end = Date.now() + PATIENCE; Date.now() < end; await sleep(20)) {
    const answer = await ask();
    if (answer) return answer;
  }
  throw new Error(`Gave up waiting for ${what}.`);
}
