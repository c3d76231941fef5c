import { quoted } from '../../../core/link-text.ts';
import { accept, refuse } from '../../../core/outcome.ts';
import { rewardsReasoning } from '../../../core/par.ts';
import type { PurposeOf } from '../../../core/purpose.ts';
import { boardHash } from '../../../core/rules.ts';
import { MOST_STARS, starsOf } from '../../../core/stars.ts';
import { sentences } from '../../../platform/lists.ts';
import { barButton } from '../../../ui/controls/buttons.ts';
import { TRAIL } from '../../../ui/controls/icons.ts';
import { type Child, el } from '../../../ui/dom/elements.ts';
import type { Game } from '../../../ui/game/game.ts';
import type { Stage } from '../../../ui/game/path.ts';
import { t } from '../../../ui/locales/index.ts';
import { goToPath, stagesOf, stageWithId, titleOf } from '../../path/stages.ts';
import { describePar, starRow } from '../../path/stars.ts';
import { purpose as free } from '../free/index.ts';
import { againBarKey, captionOf } from '../parts.ts';
import type { PurposeRules, RunFor } from '../purpose.ts';
import { stageEnding } from './ending.ts';
import { termsAhead } from './terms.ts';
import { nextTry, tryAfter, turnOf } from './tries.ts';

function nameOfStage(game: Game, id: string): string {
  const placed = stageWithId(game, id);
  if (!placed) return t.home.path;
  const { stage, number } = placed;
  return `${(stage.startLesson ? t.path.lesson : t.path.stage)({ number })} · ${titleOf(game, stage)}`;
}

function briefingOf(
  { setup, purpose: { par } }: RunFor<PurposeOf<'stage'>>,
  stage: Stage | undefined,
  game: Game,
): Child {
  const turn = stage ? turnOf(boardHash(game.rules, setup), stage, game) : -1;
  // A save may hold a board that the stage has no more, and of which its note is untrue.
  const note = sentences(turn > 0 && t.path.turned, turn >= 0 && stage?.note?.());
  return rewardsReasoning(par) ? el('span', note, ' ', termsAhead(par)) : note;
}

/** A stage of the game's path, for stars. */
export const purpose: PurposeRules<PurposeOf<'stage'>> = {
  ...free,
  link: {
    parameter: 'stage',
    deal(parameters, card, game) {
      const stages = stagesOf(game);
      const typed = quoted(parameters.get('stage') ?? '').trim();
      const stage = stages.find(({ number }) => String(number) === typed)?.stage;
      if (!stage) return refuse(t.link.badStage({ typed, last: stages.length }));
      return accept(nextTry(stage, card.id, game));
    },
  },
  name: ({ id }, game) => nameOfStage(game, id),
  intro(run, _, game) {
    const { id, par } = run.purpose;
    const stage = stageWithId(game, id)?.stage;
    const isUnmeasured = stage?.startLesson !== undefined;
    const aim = isUnmeasured ? [] : [starRow(MOST_STARS), describePar(par, 'gold')];
    return {
      caption: captionOf(nameOfStage(game, id), ...aim),
      briefing: briefingOf(run, stage, game),
      stage,
      isUnmeasured,
    };
  },
  barKeys: (next, card, isLesson) => [
    ...(isLesson ? [] : [barButton(t.home.path, () => goToPath(card.id), TRAIL).attr('data-action', 'level')]),
    againBarKey(next),
  ],
  costOf: () => t.cost.stars,
  again: tryAfter,
  ending: stageEnding,
  award: (result) => ({ text: t.path.stars({ count: starsOf(result) }), picture: starRow(starsOf(result)) }),
};
