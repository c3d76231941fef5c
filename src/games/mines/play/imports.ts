import { BYTE_LIMITS } from '../../../core/limits.ts';
import { accept, refuse } from '../../../core/outcome.ts';
import { withBusySign } from '../../../ui/controls/busy-sign.ts';
import type { Launcher } from '../../../ui/game/deal.ts';
import { watchForeignGame } from '../../../ui/game/foreign.ts';
import type { Claim } from '../../../ui/game/game.ts';
import { filePicker } from '../../../ui/input/file-picker.ts';
import { watchPasteAndDrop } from '../../../ui/input/paste-and-drop.ts';
import { isPicture } from '../../../ui/input/pictures.ts';
import { takeTo } from '../../../ui/navigation/take-to.ts';
import { clearMessages, showAlert } from '../../../ui/sheets/toast.ts';
import type { FileProblem, FileReading } from '../formats/any-file.ts';
import { describeProblem } from '../formats/describe-problem.ts';
import type { ReadReplay } from '../formats/replays/as-run.ts';
import { REPLAY_FORMATS } from '../formats/replays/problem.ts';
import { tooLong } from '../formats/too-long.ts';
import { t } from '../locales/index.ts';
import { rules } from '../rules/rules.ts';
import type { Setup } from '../rules/setup.ts';
import { loadAnalysis } from './analysis/load.ts';
import { askEngine } from './engine.ts';
import { givenDeal } from './links.ts';

/** What says of a file or a text only that it is none of Minesweeper's. */
const NOT_OURS = new Set<FileProblem['kind']>(['unknown-file', 'too-long', 'no-board', 'bad-character', 'no-mines']);

/** Some of Clone's replays have nothing in them to be known by, nor has a replay whose beginning is lost. */
function problemByName(name: string, problem: FileProblem): FileProblem {
  const ending = name.split('.').at(-1)?.toUpperCase();
  if (problem.kind === 'empty-file') return problem;
  if (ending === 'MVF') return { kind: 'clone-replay' };
  if (ending === 'EVFS') return { kind: 'replay-set' };
  const format = REPLAY_FORMATS.find((known) => known === ending);
  return format && problem.kind !== 'too-long' && NOT_OURS.has(problem.kind)
    ? { kind: 'replay-damaged', format }
    : problem;
}

/** Undefined where the browser cannot read the file. */
async function read(input: File | string, signal: AbortSignal): Promise<FileReading | undefined> {
  const size = typeof input === 'string' ? input.length : input.size;
  if (size > BYTE_LIMITS.replay) return refuse(tooLong(BYTE_LIMITS.replay));
  if (typeof input === 'string') return askEngine('read', input, signal);
  const content = await input.arrayBuffer().catch(() => undefined);
  const file = content && (await askEngine('read', new Uint8Array(content), signal));
  return file && !file.ok ? refuse(problemByName(input.name, file.problem)) : file;
}

const watch = ({ game }: ReadReplay): void => watchForeignGame('mines', rules.version, game);

const isScreenshot = async (input: File | string, signal: AbortSignal): Promise<boolean> =>
  isPicture(input) && (await loadAnalysis()).showsMinefield(input, signal);

export async function claim(input: File | string, signal: AbortSignal): Promise<Claim> {
  if (await isScreenshot(input, signal)) return accept({ open: () => takeTo('analysis', [input]) });
  const file = await read(input, signal);
  if (!file) return undefined;
  if (!file.ok)
    return NOT_OURS.has(file.problem.kind) ? undefined : refuse(describeProblem(file.problem, t.fileProblems));
  const { replay } = file.value;
  return accept({ open: replay && (() => watch(replay)) });
}

/** Starts a board, shows a replay or analyses a screenshot. Where it is none of them, it says why, and the game in progress stays. */
async function openInput(
  input: File | string,
  { signal, start, turnDown }: Launcher<Setup>,
  boardArea: JQuery,
): Promise<void> {
  if (await withBusySign(isScreenshot(input, signal), boardArea, signal)) return takeTo('analysis', [input]);
  const reading = read(input, signal).catch(() => undefined);
  const file = await withBusySign(reading, boardArea, signal);
  if (signal.aborted) return;
  clearMessages();
  if (!file) showAlert(t.files.unreadable);
  else if (!file.ok) turnDown(input, describeProblem(file.problem, t.fileProblems));
  else if (file.value.replay) watch(file.value.replay);
  else void start(() => givenDeal(file.value.board));
}

/** Takes a board or a replay that is picked, pasted or dropped anywhere on the screen. */
export function attachImport(launcher: Launcher<Setup>, boardArea: JQuery): JQuery {
  const open = (input: File | string): Promise<void> => openInput(input, launcher, boardArea);
  watchPasteAndDrop(launcher.signal, open);
  return filePicker('board', open);
}
