import { accept, refuse } from '../../../core/outcome.ts';
import type { PurposeOf } from '../../../core/purpose.ts';
import { boardDayOf } from '../../../core/purpose.ts';
import { Replay } from '../../../core/replay.ts';
import { isOver } from '../../../core/rules.ts';
import type { Run } from '../../../core/run.ts';
import type { GameCard } from '../../../ui/game/card.ts';
import { t } from '../../../ui/locales/index.ts';
import { stageWithSetup, titleOf } from '../../path/stages.ts';
import { openReplay } from '../../replay/open.ts';
import { purpose as free } from '../free/index.ts';
import { bestNews } from '../news.ts';
import { againBarKey, againKey, captionOf, levelNameOf } from '../parts.ts';
import type { Linked, PurposeRules, RunStart } from '../purpose.ts';

/** One save serves them all, as the replay is there to begin again from. */
const ID = 'replay';

function fromStep({ purpose }: Run, replay: Replay<unknown, unknown>, step: number, id = ID): RunStart {
  const wanted = replay.at(step);
  const from = isOver(wanted.head.status) ? replay.at(wanted.index - 1) : wanted;
  return { ...replay.upTo(from), purpose: { kind: 'practice', id, step: from.index, day: boardDayOf(purpose) } };
}

async function dealPractice(parameters: URLSearchParams, card: GameCard): Promise<Linked> {
  const opened = await openReplay(parameters.get('practice') ?? '');
  if (!opened.ok) return opened;
  if (opened.value.card !== card) return refuse(t.replay.missing);
  return accept(fromStep(opened.value.run, opened.value.replay, Math.floor(Number(parameters.get('step'))) || 0));
}

/** Playing on from a moment of a replay. */
export const purpose: PurposeRules<PurposeOf<'practice'>> = {
  ...free,
  link: { parameter: 'practice', deal: dealPractice },
  counts: 'none',
  name: (_, game, level) => `${t.kind.practice} · ${game.levelName(level)}`,
  intro(run, _, game) {
    const stage = stageWithSetup(game, run.setup);
    return { caption: captionOf(stage ? titleOf(game, stage) : levelNameOf(game, run), t.kind.practice), stage };
  },
  barKeys: (next) => [againBarKey(next)],
  again: (run, game) =>
    fromStep(run, Replay.of(game.rules, run) as Replay<unknown, unknown>, run.purpose.step, run.purpose.id),
  ending: ({ next, result, results }) => ({
    news: bestNews(result, results.items),
    mainKey: againKey(next, t.path.tryAgain),
  }),
};
