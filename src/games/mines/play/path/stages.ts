import { parOf } from '../../../../core/par.ts';
import type { Stage } from '../../../../ui/game/path.ts';
import { t } from '../../locales/index.ts';
import type { State } from '../../rules/rules.ts';
import type { Setup } from '../../rules/setup.ts';
import type { MinesRenderer } from '../../view/renderer.ts';
import { joinRuns } from '../../view/runs.ts';
import { BOARDS, setupOfBoard } from './boards.ts';

const TWO_STARS_PERCENT = 180;

type OwnStage = Stage<Setup, State, MinesRenderer>;

function stage(id: keyof typeof BOARDS, name?: () => string, note?: keyof typeof t.path.notes): OwnStage {
  const [, , , parSeconds] = BOARDS[id];
  const par = parOf(1000 * parSeconds, TWO_STARS_PERCENT);
  return {
    id,
    name,
    note: note && (() => joinRuns(t.path.notes[note])),
    par,
    // Unpacking every board would slow each launch.
    get setup() {
      return setupOfBoard(BOARDS[id]);
    },
  };
}

const pattern = (numbers: string) => (): string => t.path.names.pattern({ numbers });

export const LATER_CHAPTERS: OwnStage[][] = [
  [
    stage('first-field', () => t.path.names.firstField, 'firstField'),
    stage('one-one-field', pattern('1-1'), 'oneOne'),
    stage('one-two-field', pattern('1-2'), 'oneTwo'),
    stage('one-two-one-field', pattern('1-2-1'), 'oneTwoOne'),
    stage('one-two-two-one', pattern('1-2-2-1'), 'oneTwoTwoOne'),
    stage('known-patterns'),
    stage('reduced', () => t.path.names.reduced, 'reduced'),
    stage('pattern-test'),
  ],
  [
    stage('two-numbers', () => t.drills.skills.pair, 'pair'),
    stage('more-pairs'),
    stage('counting', () => t.drills.skills.count, 'count'),
    stage('last-mines'),
    stage('chain', () => t.drills.skills.chain, 'chain'),
    stage('chain-and-pairs'),
    stage('crowded'),
    stage('thinking-test'),
  ],
  [
    stage('first-hexagons', () => t.path.names.hexagons, 'hexagons'),
    stage('hexagon-pairs'),
    stage('heart', undefined, 'shape'),
    stage('ring'),
    stage('cat'),
    stage('star'),
    stage('mushroom'),
    stage('butterfly'),
  ],
  [
    stage('wide-field'),
    stage('house'),
    stage('fish'),
    stage('packed-field'),
    stage('rocket'),
    stage('great-hive'),
    stage('ghost'),
    stage('summit', () => t.path.names.summit),
  ],
];
