import { lessonTexts } from '../../texts/lessons/index.ts';
import type { Ways } from '../../texts/path/en.ts';
import { pathTexts as t } from '../../texts/path/index.ts';
import type { Role } from '../../view/marks.ts';
import { POSITIONS } from './boards.ts';

/** One sentence of a lesson. Without cells to flag or to dig, it lasts to the end. */
export interface Step {
  say(ways: Ways): string;
  marks?: Partial<Record<Role, number[]>>;
  flag?: number[];
  dig?: number[];
}

export interface LessonPlan {
  id: keyof typeof POSITIONS;
  name(): string;
  /** `at` turns places such as `2,0 2,1` into cells. */
  steps(at: (places: string) => number[]): Step[];
}

const rest: Step = { say: () => t.steps.rest };

export const LESSONS: LessonPlan[] = [
  {
    id: 'what-a-one-means',
    name: () => t.names.one,
    steps: (at) => [
      { say: (ways) => t.steps.one(ways), marks: { clue: at('1,0'), safe: at('2,0 2,1') }, dig: at('2,0 2,1') },
      { say: () => t.steps.goal, marks: { clue: at('2,1') } },
    ],
  },
  {
    id: 'corners-count',
    name: () => t.names.corners,
    steps: (at) => [
      {
        say: () => t.steps.corner,
        marks: { clue: at('2,1'), mine: at('1,2'), safe: at('0,2 1,3') },
        dig: at('0,2 1,3'),
      },
      { say: () => t.steps.otherCorner, marks: { clue: at('3,1') } },
    ],
  },
  {
    id: 'flags',
    name: () => t.names.flags,
    steps: (at) => [
      { say: (ways) => t.steps.flag(ways), marks: { clue: at('1,1') }, flag: at('2,2') },
      { say: () => t.steps.finished, marks: { clue: at('2,1') }, dig: at('3,2') },
      rest,
    ],
  },
  {
    id: 'what-a-two-means',
    name: () => t.names.two,
    steps: (at) => [
      { say: () => t.steps.two, marks: { clue: at('2,2') }, flag: at('1,1 3,3') },
      { say: () => t.steps.finished, marks: { clue: at('2,1') }, dig: at('1,0') },
      rest,
    ],
  },
  {
    id: 'chords',
    name: () => t.names.chords,
    steps: (at) => [
      { say: (ways) => t.steps.chord(ways), marks: { clue: at('2,2') }, dig: at('1,3 2,3 3,3') },
      { say: (ways) => t.steps.chordAgain(ways), marks: { clue: at('2,3') }, dig: at('1,4 2,4 3,4') },
      { say: () => t.steps.chordRest, marks: { clue: at('0,2 4,2') } },
    ],
  },
  {
    id: 'one-one',
    name: () => lessonTexts.names.pattern('1-1'),
    steps: (at) => [
      {
        say: () => t.steps.oneOne,
        marks: { clue: at('0,1 1,1'), shared: at('0,2 1,2'), safe: at('2,2') },
        dig: at('2,2'),
      },
      { say: () => t.steps.forced, marks: { clue: at('3,1') }, flag: at('3,2') },
      { say: () => t.steps.finished, marks: { clue: at('2,1') }, dig: at('1,2') },
      rest,
    ],
  },
  {
    id: 'one-two',
    name: () => lessonTexts.names.pattern('1-2'),
    steps: (at) => [
      { say: () => t.steps.oneTwo, marks: { clue: at('0,1 1,1'), shared: at('0,2 1,2') }, flag: at('2,2') },
      { say: () => t.steps.oneTwoAgain, marks: { clue: at('4,1 5,1'), shared: at('4,2 5,2') }, flag: at('3,2') },
      { say: () => t.steps.twoFinished, marks: { clue: at('2,1') }, dig: at('1,2') },
      rest,
    ],
  },
  {
    id: 'one-two-one',
    name: () => lessonTexts.names.pattern('1-2-1'),
    steps: (at) => [
      { say: () => t.steps.wall, marks: { clue: at('0,1 1,1 2,1'), mine: at('0,2 2,2') }, flag: at('0,2 2,2') },
      { say: () => t.steps.twoFinished, marks: { clue: at('1,1') }, dig: at('1,2') },
      rest,
    ],
  },
];

export function stepsOf({ id, steps }: LessonPlan): Step[] {
  const cellAt = ([x, y]: number[]): number => y * POSITIONS[id][0].length + x;
  return steps((places) => places.split(' ').map((place) => cellAt(place.split(',').map(Number))));
}
