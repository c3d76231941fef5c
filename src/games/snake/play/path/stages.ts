import type { Par } from '../../../../core/par.ts';
import { levelOf, type Mix } from '../../rules/mixes.ts';
import { type BotName, type Setup, SIZES, type Size, type Speed } from '../../rules/setup.ts';

export interface StagePlan {
  id: string;
  setup: Setup;
  par: Par;
}

/** A seed, and the seconds for three stars and for two, as `tools/paths/snake.ts` proposes them. */
type Deal = [seed: number, gold: number, silver: number];

const ROUNDS: Record<BotName, number> = { easy: 2, medium: 2, hard: 1 };

/** A race to so many meals, or a duel with a bot. */
function stage(id: string, mix: Mix, size: Size, speed: Speed, task: number | BotName, deal: Deal): StagePlan {
  const [seed, gold, silver] = deal;
  const goal = typeof task === 'number' ? { goal: task } : { opponent: task, rounds: ROUNDS[task] };
  const setup = { ...levelOf(mix, SIZES[size], speed), ...goal, seed };
  return { id, setup, par: { gold: 1000 * gold, silver: 1000 * silver } };
}

export const STAGES = {
  meadow: [
    stage('first-race', [], 'small', 'classic', 22, [7, 60, 85]),
    stage('three-apples', ['three'], 'small', 'classic', 33, [13, 65, 90]),
    stage('no-edges', ['wrap'], 'small', 'classic', 42, [3, 100, 135]),
    stage('portals', ['portals'], 'small', 'classic', 30, [17, 65, 90]),
    stage('quicker', [], 'medium', 'quick', 30, [14, 75, 105]),
    stage('beetles', ['moving'], 'medium', 'quick', 25, [19, 70, 95]),
    stage('long-snake', ['five'], 'medium', 'quick', 50, [5, 65, 90]),
    stage('rising-walls', ['walls'], 'medium', 'quick', 28, [3, 75, 105]),
  ],
  mazes: [
    stage('pillars', ['pillars'], 'small', 'classic', 20, [14, 60, 85]),
    stage('garden', ['garden'], 'small', 'classic', 22, [10, 75, 105]),
    stage('rooms', ['rooms'], 'medium', 'quick', 25, [16, 70, 95]),
    stage('combs', ['combs'], 'small', 'classic', 24, [26, 95, 130]),
    stage('rings', ['rings'], 'medium', 'quick', 25, [6, 80, 110]),
    stage('garden-portals', ['garden', 'portals'], 'medium', 'quick', 30, [12, 70, 95]),
    stage('pillars-beetles', ['pillars', 'moving'], 'medium', 'quick', 36, [4, 105, 145]),
    stage('combs-no-edges', ['combs', 'wrap'], 'medium', 'quick', 36, [7, 90, 125]),
  ],
  castle: [
    stage('keys', ['keys'], 'medium', 'quick', 24, [3, 75, 105]),
    stage('crates', ['crates'], 'medium', 'quick', 28, [16, 75, 105]),
    stage('toadstools', ['poison'], 'medium', 'quick', 28, [11, 75, 105]),
    stage('keys-crates', ['keys', 'crates'], 'medium', 'quick', 42, [15, 140, 190]),
    stage('rooms-keys', ['rooms', 'keys'], 'medium', 'quick', 27, [4, 105, 145]),
    stage('garden-crates', ['garden', 'crates'], 'medium', 'quick', 32, [1, 90, 125]),
    stage('beetles-toadstools', ['poison', 'moving'], 'medium', 'quick', 38, [5, 105, 145]),
    stage('rings-keys', ['rings', 'keys'], 'large', 'quick', 42, [30, 210, 285]),
  ],
  rivals: [
    stage('easy-bot', [], 'medium', 'classic', 'easy', [1, 185, 280]),
    stage('easy-bot-maze', ['pillars'], 'medium', 'quick', 'easy', [1, 120, 180]),
    stage('rising-pace', [], 'medium', 'rising', 34, [20, 95, 130]),
    stage('medium-bot', [], 'medium', 'quick', 'medium', [1, 120, 180]),
    stage('fast-pace', ['wrap'], 'medium', 'fast', 48, [6, 60, 85]),
    stage('medium-bot-maze', ['garden', 'portals'], 'medium', 'quick', 'medium', [1, 120, 180]),
    stage('all-together', ['rooms', 'keys', 'crates'], 'large', 'quick', 48, [27, 245, 335]),
    stage('hard-bot', [], 'medium', 'quick', 'hard', [9, 120, 180]),
  ],
};
