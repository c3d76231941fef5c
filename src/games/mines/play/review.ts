import type { Replay, Step } from '../../../core/replay.ts';
import { sentences } from '../../../platform/lists.ts';
import { slicer } from '../../../platform/slices.ts';
import { progressOn } from '../../../ui/controls/busy-sign.ts';
import type { Moment } from '../../../ui/game/renderer.ts';
import { t } from '../locales/index.ts';
import { dugBy } from '../rules/dug.ts';
import { actionOf, CHORD, cellOf, FLAG, MARK, type State, safeStart } from '../rules/rules.ts';
import type { Setup } from '../rules/setup.ts';
import { type Sight, sightOf } from '../solver/sight.ts';
import { type Marks, markSubject } from '../view/marks.ts';
import { askEngine } from './engine.ts';
import type { Explanation } from './hints/explain.ts';
import { explainVerdict, withSafeMove } from './hints/verdicts.ts';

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
    const verdict = await askEngine('judge', { ...sightOf(state), cell }, signal);
    const lead = isWrongChord ? t.verdict.chord : undefined;
    return explainVerdict(verdict, cell, { lead, showsMines: state.fatal.length > 0 });
  }
  return cell === start ? undefined : { text: t.verdict.missedStart, marks: new Map([[start, 'safe']]) };
}

async function moveThatWasThere(lead: string, sight: Sight, cell: number, signal: AbortSignal): Promise<Explanation> {
  const hint = await askEngine('hint', { ...sight, cell }, signal);
  return hint && hint.action !== 'guess'
    ? withSafeMove(lead, hint.reasoning)
    : withSafeMove(sentences(lead, t.verdict.noneSafe));
}

/** Why the flagged cell itself was safe, where that could be known, or else the nearest one. */
async function judgeFlag(state: State, cell: number, signal: AbortSignal): Promise<Explanation> {
  const { position, flags } = sightOf(state);
  const verdict = await askEngine('judge', { position, flags, cell }, signal);
  if (verdict.kind === 'needless-guess') return withSafeMove(t.verdict.wrongFlag, verdict.safeMove);
  // A hint goes to a wrong flag first, so it must see no other.
  const rightFlags = flags.filter((flag) => state.board.mines[flag]);
  return moveThatWasThere(t.verdict.wrongFlag, { position, flags: [...rightFlags, cell] }, cell, signal);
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
      const { text, marks } = await judgeFlag(state, cell, signal);
      moments.push({ step: index, tone: 'bad', text, marks: markSubject(marks, cell) });
      return;
    }
    const isFatal = next.fatal.length > 0;
    if (!isFatal && slips.guesses >= MOST_SLIPS) return;
    for (const dug of dugBy(move, state, next)) {
      const verdict = await judge(state, move, dug, signal);
      const wasNeedless = verdict && [...verdict.marks.values()].includes('safe');
      if (!verdict || !(isFatal || wasNeedless)) continue;
      slips.guesses++;
      const { text, marks } = verdict;
      const tone = marks.size > 0 ? 'bad' : 'neutral';
      // Stripes that the sentence counts on must stay.
      const showsMine = isFatal && marks.get(dug) !== 'shared';
      moments.push({
        step: index,
        tone,
        text,
        marks: showsMine ? marks.set(dug, 'dug-mine') : markSubject(marks, dug),
      });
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
  for (const { step, cell } of longest.slice(0, HESITATIONS)) {
    if (moments.some((moment) => moment.step === step)) continue;
    const move = await moveThatWasThere(t.verdict.hesitation, sightOf(replay.at(step).head.state), cell, signal);
    moments.push({ step, tone: 'neutral', ...move });
  }
  return moments.sort((a, b) => a.step - b.step);
}
