import { tickProgress } from '../../../core/playhead.ts';
import { rivalOf } from '../../../core/purpose.ts';
import { Replay } from '../../../core/replay.ts';
import type { Run } from '../../../core/run.ts';
import { formatNumber } from '../../../platform/format.ts';
import { icon } from '../../../ui/controls/icons.ts';
import { el } from '../../../ui/dom/elements.ts';
import { t } from '../locales/index.ts';
import { rules, type State } from '../rules/rules.ts';
import type { Setup } from '../rules/setup.ts';
import { GHOST } from './icons.ts';
import type { Sign } from './sign.ts';

/** How long a ghost stays after its game has ended. */
const LINGER = 1000;

export interface GhostPose {
  state: State;
  /** How far it is through its step, from 0 to 1. */
  progress: number;
}

export interface Ghost {
  /** The ghost at a time on the run's clock, when the player has `score`. */
  at(time: number, score: number): GhostPose | undefined;
}

/** It says on the sign who leads. Undefined where the run has no rival with a log that can be played. */
export function raiseGhost({ setup, purpose }: Run<Setup>, sign: Sign): Ghost | undefined {
  const rival = rivalOf(purpose);
  const replay = rival?.log !== undefined && Replay.of(rules, { setup, log: rival.log, time: rival.time });
  if (!replay) return undefined;
  const words = el('span');
  sign.addLine(icon(GHOST), words)(true);
  let step = replay.at(0);
  let shownLead: number | undefined;
  return {
    at(time, score) {
      if (time < step.head.time) step = replay.atTime(time);
      while (replay.times[step.index + 1] <= time) step = replay.after(step) ?? replay.end;
      const { state } = step.head;
      const lead = score - state.score;
      if (lead !== shownLead)
        words.text(
          lead === 0
            ? t.ghost.level
            : (lead > 0 ? t.ghost.ahead : t.ghost.behind)({ lead: formatNumber(Math.abs(lead)) }),
        );
      shownLead = lead;
      return time > rival.time + LINGER ? undefined : { state, progress: tickProgress(step.head, time) };
    },
  };
}
