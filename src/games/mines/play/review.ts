import type { Replay, Step } from '../../../core/replay.ts';
import { formatNumber } from '../../../platform/format.ts';
import { slicer } from '../../../platform/slices.ts';
import { progressOn } from '../../../ui/controls/busy-sign.ts';
import type { Moment } from '../../../ui/game/renderer.ts';
import { t } from '../locales/index.ts';
import { dugBy } from '../rules/dug.ts';
import { actionOf, CHORD, cellOf, FLAG, MARK, type State, safeStart } from '../rules/rules.ts';
import type { Setup } from '../rules/setup.ts';
import { sightOf } from '../solver/sight.ts';
import type { Marks } from '../view/marks.ts';
import { joinRuns } from '../view/runs.ts';
import { askEngine } from './engine.ts';
import { type Explanation, explainVerdict, withSafeMove } from './hints/explain.ts';

const HESITATIONS = 3;
const SHORTEST_HESITATION = 3000;
/** Of each kind of slip. The fatal one is always told. */
const MOST_SLIPS = 12;

/** What there is to say about digging `cell` by `move` in `state`; nothing, where it was proven safe. */
export async function judge(
  state: State,
  move: number,
  cell: number,
  signal: AbortSignal,
): Promise<Explanation | undefined> {
  const start = safeStart(state);
  if (start === undefined) {
    const isWrongChord = actionOf(move) === CHORD && state.board.mines[cell] === 1;
    return explainVerdict(await askEngine('judge', { ...sightOf(state), cell }, signal), isWrongChord);
  }
  return cell === start ? undefined : { text: t.verdict.missedStart, marks: new Map([[start, 'safe']]) };
}

async function moveThatWasThere(lead: string, state: State, cell: number, signal: AbortSignal): Promise<Explanation> {
  const hint = await askEngine('hint', { ...sightOf(state), cell }, signal);
  return hint && hint.action !== 'guess'
    ? withSafeMove(lead, hint.reasoning)
    : withSafeMove(`${lead} ${t.verdict.noneSafe}`);
}

function momentAt(step: number, tone: Moment['tone'], { text, marks }: Explanation, subject?: number): Moment<Marks> {
  if (subject !== undefined && marks.get(subject) !== 'safe') marks.set(subject, 'subject');
  return { step, tone, text: joinRuns(text), marks };
}

export async function review(replay: Replay<Setup, State>, signal: AbortSignal): Promise<Moment<Marks>[]> {
  const moments: Moment<Marks>[] = [];
  const waits: { step: number; length: number; cell: number }[] = [];
  const slips = { flags: 0, guesses: 0 };
  let lastMoveAt = 0;

  async function lookAt(move: number, { index, head: { state } }: Step<State>, after: Step<State>): Promise<void> {
    const cell = cellOf(move);
    const next = after.head.state;
    if (actionOf(move) === MARK) {
      // A flag on the way to "unsure" was never meant.
      const isMeant = next.cells[cell] === FLAG && replay.entries[after.entriesRead]?.action !== move;
      if (!isMeant || next.board.mines[cell] || state.opened === 0 || slips.flags++ >= MOST_SLIPS) return;
      moments.push(momentAt(index, 'bad', await moveThatWasThere(t.verdict.wrongFlag, state, cell, signal), cell));
      return;
    }
    const isFatal = next.fatal.length > 0;
    if (!isFatal && slips.guesses >= MOST_SLIPS) return;
    for (const dug of dugBy(move, state, next)) {
      const verdict = await judge(state, move, dug, signal);
      const wasNeedless = verdict && [...verdict.marks.values()].includes('safe');
      if (!verdict || !(isFatal || wasNeedless)) continue;
      slips.guesses++;
      moments.push(momentAt(index, verdict.marks.size > 0 ? 'bad' : 'neutral', verdict, dug));
      return;
    }
  }

  const pause = slicer(progressOn(signal), signal);
  for (const [before, after] of replay.pairs()) {
    await pause(after.index / replay.end.index);
    const { action = -1, head } = after;
    if (action < 0) continue;
    waits.push({ step: before.index, length: head.time - lastMoveAt, cell: cellOf(action) });
    lastMoveAt = head.time;
    await lookAt(action, before, after);
  }

  const longest = waits.filter(({ length }) => length >= SHORTEST_HESITATION).sort((a, b) => b.length - a.length);
  for (const { step, length, cell } of longest.slice(0, HESITATIONS)) {
    const lead = t.verdict.hesitation({ seconds: formatNumber(length / 1000) });
    const slip = moments.find((moment) => moment.step === step);
    if (slip) slip.text = `${lead} ${slip.text}`;
    else
      moments.push(momentAt(step, 'neutral', await moveThatWasThere(lead, replay.at(step).head.state, cell, signal)));
  }
  return moments.sort((a, b) => a.step - b.step);
}
