import { MOST_STARS, type Stars } from '../../core/stars.ts';
import { el } from '../../ui/dom/elements.ts';
import type { Finale } from '../../ui/game/path.ts';
import { t as pages } from '../locales/index.ts';
import { finaleHeadline, trophyScene } from './finale.ts';
import { hasTrophy } from './progress.ts';
import { type PlacedStage, stageLink } from './stages.ts';

/** What is left to do: the stages that were skipped, then the missing stars. */
function whatIsLeft(gameId: string, stages: readonly PlacedStage[], stars: Stars): JQuery[] {
  const below = (least: number): PlacedStage[] => stages.filter(({ stage }) => (stars.get(stage.id) ?? 0) < least);
  const [unwon, short] = [below(1), below(MOST_STARS)];
  const next = unwon[0] ?? short[0];
  if (!next)
    return [el('b', pages.path.finale.allStars), el('a.key', { href: `#/${gameId}` }, pages.path.finale.playOn)];
  const { number } = next;
  return [
    el(
      'b',
      unwon.length > 0
        ? pages.path.finale.unwon({ count: unwon.length })
        : pages.path.finale.short({ count: short.length }),
    ),
    el('a.key', { href: stageLink(gameId, number) }, pages.path.finale.play({ number })),
  ];
}

/** Where the trail ends: the trophy, which is a shadow until it is won. */
export function drawEnd(gameId: string, finale: Finale, stages: readonly PlacedStage[], stars: Stars): JQuery {
  const isWon = hasTrophy(stages, stars);
  const words = isWon
    ? [el('p', finale.praise()), ...whatIsLeft(gameId, stages, stars)]
    : [el('p', pages.path.finale.toEarn({ number: stages.length }))];
  return el(
    'section.finale',
    { 'data-land': 'finale' },
    trophyScene(finale, isWon),
    el('div', el('h2', isWon && el('small', finaleHeadline(stages, stars)), finale.trophyName()), ...words),
  );
}
