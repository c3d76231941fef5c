import type { Replay, Step } from '../../../core/replay.ts';
import { formatNumber } from '../../../platform/format.ts';
import { sentences } from '../../../platform/lists.ts';
import type { Moment } from '../../../ui/game/renderer.ts';
import { t } from '../locales/index.ts';
import type { State } from '../rules/rules.ts';
import type { Setup } from '../rules/setup.ts';
import type { CrashReport } from '../solver/escape/crash-report.ts';
import type { Marks } from '../view/marks.ts';
import { crashText } from '../view/message.ts';
import { roundMoments } from './duel/review.ts';
import { askEngine } from './engine.ts';

/** Of a longer game, only every so many meals are marked. */
const MOST_MEALS = 30;
const MOST_CRASHES = 10;
/** Where no way out was found, the crash's moment is this long before it. */
const RUN_UP = 1000;

function mealMoments(replay: Replay<Setup, State>): Moment<Marks>[] {
  const last = replay.end.head.state;
  const stride = Math.ceil(last.score / MOST_MEALS);
  const moments: Moment<Marks>[] = [];
  for (let wanted = last.score % stride || stride; wanted > 0 && wanted <= last.score; wanted += stride) {
    const { index, head } = replay.firstWith((state) => state.score >= wanted);
    const { score, meals, body, isPiloted, takenOverAt } = head.state;
    // A meal that counts twice passes a score by.
    if (score !== wanted || index === 0) continue;
    const figures = { meal: formatNumber(score), steps: meals[0] - (meals[1] ?? 0) };
    const isBeetle = last.field.traits.includes('moving');
    const text = isPiloted ? t.review.autopilotMeal(figures) : t.review.meal({ ...figures, isBeetle });
    // The autopilot began the way to the first meal after a take-over.
    const isOwn = !isPiloted && score - 1 !== takenOverAt;
    moments.push({ step: index, tone: isOwn ? 'good' : 'neutral', text, marks: { cell: body[0] } });
  }
  return moments;
}

export function chanceText({ cause, stepsBefore: steps, trappedFor, cross }: CrashReport): string {
  if (cause === 'late') return t.review.late;
  if (cause === 'turned') return t.review.turned;
  if (cause === 'trap') return cross === undefined ? t.review.winding({ steps }) : t.review.trap({ steps });
  const unsure = t.review.unsure({ steps });
  return trappedFor > 0 ? sentences(unsure, t.review.trappedFor({ steps: trappedFor })) : unsure;
}

async function crashMoment(
  replay: Replay<Setup, State>,
  crash: Step<State>,
  signal: AbortSignal,
): Promise<Moment<Marks>> {
  const report = await askEngine('reportCrash', replay.upTo(crash), signal);
  const { state: last, time } = crash.head;
  if (!report)
    return { step: replay.atTime(time - RUN_UP).index, tone: 'bad', text: sentences(crashText(last), t.review.noWay) };
  const { step, way, cross } = report;
  const marks = { way: { from: replay.at(step).head.state.body[0], headings: way }, cross };
  return { step, tone: 'bad', text: chanceText(report), marks };
}

export async function review(replay: Replay<Setup, State>, signal: AbortSignal): Promise<Moment<Marks>[]> {
  const { duel, chances, halt } = replay.end.head.state;
  if (duel) return roundMoments(replay);
  if (chances) {
    const crashes = Array.from({ length: Math.min(chances.crashes, MOST_CRASHES) }, (_, before) =>
      crashMoment(
        replay,
        replay.firstWith((state) => (state.chances?.crashes ?? 0) > before),
        signal,
      ),
    );
    return [...mealMoments(replay), ...(await Promise.all(crashes))].sort((a, b) => a.step - b.step);
  }
  if (halt !== 'crashed') return mealMoments(replay);
  const crash = await crashMoment(replay, replay.end, signal);
  // A meal from then on would take the way out off the field.
  return [...mealMoments(replay).filter(({ step }) => step < crash.step), crash];
}
