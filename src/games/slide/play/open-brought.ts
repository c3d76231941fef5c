import { BYTE_LIMITS } from '../../../core/limits.ts';
import { writeLog } from '../../../core/log.ts';
import { accept, type Outcome, refuse } from '../../../core/outcome.ts';
import type { Launcher } from '../../../ui/game/deal.ts';
import { watchForeignGame } from '../../../ui/game/foreign.ts';
import type { Claim } from '../../../ui/game/game.ts';
import { clearMessages, showAlert } from '../../../ui/sheets/toast.ts';
import type { Message, MessageProblem } from '../formats/message.ts';
import { pushNumber, rules } from '../rules/rules.ts';
import type { Setup } from '../rules/setup.ts';
import { sheetTexts as t } from '../texts/sheets/index.ts';
import { describeProblem, givenDeal } from './deals.ts';
import { askTrainingEngine } from './training-engine.ts';

/** Milliseconds for each push of a solution, which comes without times. */
const PACE = 450;
/** What says of a text only that it is no position. */
const NOT_OURS = new Set<MessageProblem['kind']>(['empty', 'too-long', 'not-text', 'not-a-number']);

async function read(brought: File | string, signal: AbortSignal): Promise<Outcome<Message, MessageProblem>> {
  if (typeof brought === 'string') return askTrainingEngine('read', brought, signal);
  if (brought.size > BYTE_LIMITS.text) return refuse({ kind: 'too-long' });
  return askTrainingEngine('read', new Uint8Array(await brought.arrayBuffer()), signal);
}

export async function claimText(brought: File | string, signal: AbortSignal): Promise<Claim> {
  const message = await read(brought, signal);
  if (!message.ok) return NOT_OURS.has(message.problem.kind) ? undefined : refuse(describe(message.problem));
  const { board, pushes } = message.value;
  const deal = givenDeal(board);
  return deal.ok ? accept({ watch: pushes && (() => watch(deal.value.setup, pushes)) }) : deal;
}

function describe(problem: MessageProblem): string {
  switch (problem.kind) {
    case 'not-a-move':
    case 'illegal-move':
    case 'move-after-end':
      return t.brought[problem.kind](problem.place, problem.text);
    case 'unsolved':
    case 'several-positions':
    case 'seed-only':
    case 'not-text':
      return t.brought[problem.kind];
    default:
      return describeProblem(problem);
  }
}

function watch(setup: Setup, pushes: readonly string[]): void {
  const log = writeLog(pushes.map((push, index) => ({ at: (index + 1) * PACE, action: pushNumber(push) })));
  const source = { player: '', program: '', isUntimed: true } as const;
  watchForeignGame('slide', rules.version, { setup, log, time: pushes.length * PACE, source });
}

/** Starts a position that was pasted, typed or dropped, or replays its solution, or says what is wrong with it. */
export async function openText(brought: File | string, { signal, start, turnDown }: Launcher<Setup>): Promise<void> {
  const message = await read(brought, signal).catch(() => undefined);
  clearMessages();
  if (!message) return showAlert(t.brought.unread);
  if (!message.ok) return turnDown(brought, describe(message.problem));
  const { board, pushes } = message.value;
  const deal = givenDeal(board);
  if (!deal.ok) showAlert(deal.problem);
  else if (pushes) watch(deal.value.setup, pushes);
  else void start(() => deal.value);
}
