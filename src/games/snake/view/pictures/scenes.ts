import type { MixName } from '../../rules/mixes.ts';
import { rules, type State } from '../../rules/rules.ts';
import type { Trait } from '../../rules/setup.ts';

const [WIDTH, HEIGHT] = [8, 6];

type Place = [x: number, y: number];

interface Script {
  /** A letter for each step: up, right, down or left. The head starts at 4,3. */
  way: string;
  /** Where the food lies, meal by meal, unless the map has it. */
  food?: Place[];
  map?: string;
  traits?: Trait[];
  /** The step that tells the most as a still picture. */
  still: number;
}

// biome-ignore format: a line for each list of places
const SCRIPTS: Record<MixName, Script> = {
  classic: {
    way: 'RRUULLLLLDDDRRRRRRR',
    food: [[6, 3], [2, 1], [4, 4], [4, 1]],
    still: 6,
  },
  wrap: {
    way: 'RRRRRRUUUUURRRRRRR',
    food: [[2, 1], [5, 4], [5, 1]],
    traits: ['wrap'],
    still: 5,
  },
  walls: {
    way: 'RRDLLLLLDRRRRRRUU',
    food: [[6, 3], [1, 4], [7, 4], [2, 4]],
    traits: ['walls'],
    still: 13,
  },
  portals: {
    way: 'RRRRRDDDLLLLUUUULLL',
    food: [[5, 2], [6, 1], [6, 5]],
    map: '......../.1....../......../......1./......../........',
    still: 3,
  },
  peaceful: {
    way: 'RRRRRRRUULLLLLLLLLLLDD',
    food: [[4, 1], [2, 4]],
    traits: ['peaceful'],
    still: 5,
  },
  maze: {
    way: 'RRRUUULLLLDDLDLLDDRRR',
    food: [[3, 1], [2, 5], [5, 2]],
    map: '......../.##..##./.#....#./......../.##..##./........',
    still: 5,
  },
  orchard: {
    way: 'RUULLLLDDDRR',
    map: '.......o/..o..o../...x..../......x./...o.x../o......o',
    still: 1,
  },
  castle: {
    way: 'DDLLLUUUUURRDRRRDD',
    map: '...k.GGG/.....GoG/.....GGG/......../......../.....###',
    food: [[6, 1], [2, 4]],
    still: 1,
  },
  barn: {
    way: 'RRDDLLLUUU',
    map: '.o....../...o..c./......../.....c.o/...c..../o.......',
    still: 0,
  },
  hunt: {
    way: 'RRUULLLLLDDDRRRR',
    map: '......../.o....../......o./......../......../..o.....',
    traits: ['moving'],
    still: 0,
  },
  sprint: {
    way: 'RRDDLLLLLUUUURRR',
    map: '......../...o..../......../......o./o......./...o...o',
    still: 1,
  },
};

export interface Scene {
  /** The start, and the state after each step. */
  states: State[];
  still: number;
}

const cellAt = ([x, y]: Place): number => y * WIDTH + x;

/** A few seconds of a mix on a tiny field. The way and the food are scripted, and the rules do all the rest. */
export function sceneOf(name: MixName): Scene {
  const { way, food, map, traits, still } = SCRIPTS[name];
  const serve = (state: State): State => {
    if (!food) return state;
    const cell = cellAt(food[state.score]);
    return { ...state, food: [cell], sprung: state.sprung.map((fresh) => (state.food.includes(fresh) ? cell : fresh)) };
  };
  const start = rules.start({ mode: 'classic', width: WIDTH, height: HEIGHT, speed: 'quick', seed: 1, map, traits });
  const states = [serve({ ...start, status: 'playing' })];
  for (const letter of way) {
    const latest = states[states.length - 1];
    states.push(serve(rules.ticks.step({ ...latest, turns: ['URDL'.indexOf(letter)] })));
  }
  return { states, still };
}
