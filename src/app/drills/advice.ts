import type { Result } from '../../core/result.ts';
import type { Run } from '../../core/run.ts';
import { readStudy } from '../../platform/storage/studies.ts';
import { FORWARD, icon, TARGET } from '../../ui/controls/icons.ts';
import { el } from '../../ui/dom/elements.ts';
import type { GameCard } from '../../ui/game/card.ts';
import type { Game } from '../../ui/game/game.ts';
import { studyRun, tidyStudies } from './studying.ts';
import { drillsLink, withTraining } from './training.ts';

/** A result's one sentence on what is most worth practising, as a link to its drill. Undefined for a clean game. */
export async function findAdvice(
  card: GameCard,
  game: Game,
  run: Run,
  result: Result,
  signal: AbortSignal,
): Promise<JQuery | undefined> {
  const trained = withTraining(card, game);
  if (!trained) return undefined;
  const { advice } = (await readStudy(run.id)) ?? (await studyRun(trained, run, result, signal));
  void tidyStudies(card.id);
  if (!advice) return undefined;
  const href = drillsLink({ game: card.id, skill: advice.skill, drill: advice.drill });
  return el('a.advice', { href }, icon(TARGET), el('span', trained.training.advice(advice)), icon(FORWARD));
}
