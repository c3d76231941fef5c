import * as v from 'valibot';
import type { Drill } from '../../core/drill.ts';
import type { GameCard } from '../../ui/game/card.ts';
import type { Game } from '../../ui/game/game.ts';
import type { Training } from '../../ui/game/training.ts';

/** A game that has drills. */
export interface Trained {
  card: GameCard;
  game: Game;
  training: Training;
}

export const withTraining = (card: GameCard, game: Game): Trained | undefined =>
  game.training && { card, game, training: game.training };

/** A game's own among the stored drills. One of a newer version, or a damaged one, stays stored and is passed over. */
export const playableDrills = ({ card, training }: Trained, drills: readonly Drill[]): Drill[] =>
  drills.filter(
    ({ game, skill, problem }) =>
      game === card.id && training.skills.includes(skill) && v.is(training.problemSchema, problem),
  );

/** The route of a sitting: of one skill where that is given, and beginning with a drill where that is. */
export const drillsLink = (parameters: { game: string; skill?: string; drill?: string }): string =>
  `#/drills?${new URLSearchParams(parameters)}`;
