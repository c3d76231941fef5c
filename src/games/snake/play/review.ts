import type { Replay } from '../../../core/replay.ts';
import type { Moment } from '../../../ui/game/renderer.ts';
import type { State } from '../rules/rules.ts';
import type { Setup } from '../rules/setup.ts';
import { t } from '../texts/index.ts';
import type { Marks } from '../view/marks.ts';
import { crashText } from '../view/message.ts';

/** Of a longer game, only every so many meals are marked. */
const MOST_MEALS = 30;
/** How long before the crash its moment is, so that there is time to steer clear. */
const RUN_UP = 1000;

export function review(replay: Replay<Setup, State>): Moment<Marks>[] {
  const { state: last, time } = replay.end.head;
  const stride = Math.ceil(last.score / MOST_MEALS);
  let moments: Moment<Marks>[] = [];
  for (const [before, { index, head }] of replay.pairs()) {
    const { score, meals, body } = head.state;
    if (score === before.head.state.score || (last.score - score) % stride !== 0) continue;
    moments.push({ step: index, tone: 'good', text: t.meal(score, meals[0] - (meals[1] ?? 0)), marks: [body[0]] });
  }
  if (last.halt === 'crashed') {
    const step = replay.atTime(time - RUN_UP).index;
    // A step shows one moment's marks, so it has one moment.
    moments = moments.filter((meal) => meal.step !== step);
    moments.push({ step, tone: 'bad', text: `${t.beforeCrash} ${crashText(last)}`, marks: [last.body[0]] });
  }
  return moments.sort((one, other) => one.step - other.step);
}
