import { quoted } from '../../../core/link-text.ts';
import { accept, refuse } from '../../../core/outcome.ts';
import type { PurposeOf } from '../../../core/purpose.ts';
import { MOST_STARS, starsOf } from '../../../core/stars.ts';
import { barButton } from '../../../ui/controls/buttons.ts';
import { TRAIL } from '../../../ui/controls/icons.ts';
import type { Game } from '../../../ui/game/game.ts';
import { t } from '../../../ui/locales/index.ts';
import { goToPath, stagesOf, stageWithId, titleOf } from '../../path/stages.ts';
import { describePar, starRow } from '../../path/stars.ts';
import { purpose as free } from '../free/index.ts';
import { againBarKey, captionOf, sameBoard } from '../parts.ts';
import type { PurposeRules } from '../purpose.ts';
import { stageEnding } from './ending.ts';

function nameOfStage(game: Game, id: string): string {
  const placed = stageWithId(game, id);
  if (!placed) return t.home.path;
  const { stage, number } = placed;
  return `${(stage.startLesson ? t.path.lesson : t.path.stage)({ number })} · ${titleOf(game, stage)}`;
}

/** A stage of the game's path, for stars. */
export const purpose: PurposeRules<PurposeOf<'stage'>> = {
  ...free,
  link: {
    parameter: 'stage',
    deal(parameters, _, game) {
      const stages = stagesOf(game);
      const typed = quoted(parameters.get('stage') ?? '').trim();
      const stage = stages.find(({ number }) => String(number) === typed)?.stage;
      if (!stage) return refuse(t.link.badStage({ typed, last: stages.length }));
      return accept({ setup: stage.setup, purpose: { kind: 'stage', id: stage.id, par: stage.par } });
    },
  },
  isSpeltOut: true,
  name: ({ id }, game) => nameOfStage(game, id),
  intro({ purpose: { id, par } }, _, game) {
    const stage = stageWithId(game, id)?.stage;
    const isUnmeasured = stage?.startLesson !== undefined;
    const aim = isUnmeasured ? [] : [starRow(MOST_STARS), describePar(par, 'gold')];
    return { caption: captionOf(nameOfStage(game, id), ...aim), briefing: stage?.note?.(), stage, isUnmeasured };
  },
  barKeys: (next, card) => [
    barButton(t.home.path, () => goToPath(card.id), TRAIL).attr('data-action', 'level'),
    againBarKey(next),
  ],
  costOf: () => t.cost.stars,
  again: sameBoard,
  ending: stageEnding,
  award: (result) => ({ text: t.path.stars({ count: starsOf(result) }), picture: starRow(starsOf(result)) }),
};
