import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

export interface EngineClient {
  /** Rejects where the engine answers with an error. */
  ask<Answer>(request: object): Promise<Answer & { ms: number }>;
  close(): void;
}

/** A fresh engine process, spoken to as an outside program would. */
export function startEngine(): EngineClient {
  const main = fileURLToPath(new URL('main.ts', import.meta.url));
  const engine = spawn(process.execPath, ['--import', 'tsx', main], { stdio: ['pipe', 'pipe', 'inherit'] });
  const lines = createInterface({ input: engine.stdout })[Symbol.asyncIterator]();
  return {
    async ask(request) {
      engine.stdin.write(`${JSON.stringify(request)}\n`);
      const line = await lines.next();
      if (line.done) throw new Error('The engine stopped.');
      const answer = JSON.parse(line.value);
      if (answer.error) throw new Error(answer.error);
      return answer;
    },
    close: () => engine.stdin.end(),
  };
}
