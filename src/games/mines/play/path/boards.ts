import { countMines, fieldOf, type GridName } from '../../rules/geometry.ts';
import { boardOf, namedFieldOf, type Setup } from '../../rules/setup.ts';
import { type Shape, shapeNamed } from '../../rules/shapes.ts';

/** A field is a shape's name or a size, and the mines are packed as in a setup. */
export type StageBoard = readonly [
  field: string | readonly [width: number, height: number, grid?: GridName],
  mines: string,
  start: number,
  parSeconds: number,
];

export function setupOfBoard([field, mines, start]: StageBoard): Setup {
  const named =
    typeof field === 'string'
      ? namedFieldOf(shapeNamed(field) as Shape)
      : fieldOf({ width: field[0], height: field[1], grid: field[2] });
  const setup: Setup = { ...named, mineCount: 0, dealing: 'given', mines, start };
  return { ...setup, mineCount: countMines(boardOf(setup)) };
}

/** The lessons' boards, as a drill's: `.` is open, `#` safe, `*` a mine and `F` a flag, which the numbers must prove. */
export const POSITIONS = {
  'what-a-one-means': ['..##', '.F##', '..##'],
  'corners-count': ['......', '......', '#*..*#', '##..##'],
  flags: ['.....', '.....', '..*##', '..###', '..##*'],
  'what-a-two-means': ['##...', '#*...', '.....', '...*#', '...##'],
  chords: ['.....', '.....', '.F.F.', '#####', '*###*'],
  'one-one': ['....', '....', '*##*', '####'],
  'one-two': ['......', '......', '*#**#*', '######'],
  'one-two-one': ['.....', '.....', '*#*#*', '#####'],
};

/** The other stages' boards. `tools/paths/mines.ts` proposes them. */
export const BOARDS = {
  'first-field': [[7, 8], '0AQAIAQADA==', 31, 30],
  'one-one-field': [[7, 9], 'SQCwAAjEAAA=', 37, 40],
  'one-two-field': [[7, 9], 'BIoIIAADEAI=', 38, 45],
  'one-two-one-field': [[8, 9], 'CAICBKQQEEAg', 13, 45],
  'one-two-two-one': [[8, 10], 'QjBAEAAAZhQAAA==', 17, 50],
  'known-patterns': [[8, 10], 'DAIIYAwBAJgACA==', 13, 55],
  reduced: [[8, 11], 'gCAAmRCGAQBQEAI=', 65, 65],
  'pattern-test': [[9, 11], 'AgJoaCIAAEAJUEBAAg==', 82, 70],
  'two-numbers': [[8, 10], 'ASDCCBgAAYoAGA==', 53, 65],
  'more-pairs': [[9, 11], 'BEwAIgggaAAAYaQAAA==', 32, 75],
  counting: [[8, 10], 'FEAgAUBAwFKABA==', 27, 65],
  'last-mines': [[9, 11], 'AEQSAAE5QAEGBAYAAg==', 61, 80],
  chain: [[8, 11], 'CBFAQBEAgQQUmAA=', 53, 70],
  'chain-and-pairs': [[9, 11], '1IUAAAGSBbAIAwAIAA==', 86, 85],
  crowded: [[9, 12], 'AKAoAiQdAzAaEIAAAgQ=', 83, 90],
  'thinking-test': [[9, 13], 'TAIoSgAiQQIAJAICKAAF', 43, 100],
  'first-hexagons': [[8, 11, 'hex'], 'AigBTABAgKCWEKM=', 44, 55],
  'hexagon-pairs': [[9, 12, 'hex'], 'BCA5xwACEIAQYTQgCQA=', 37, 75],
  heart: ['heart', 'AAEgBBQAgCoBBgYBABABAAACAAA=', 97, 80],
  ring: ['ring', '4AEIQAQhAGEIBIAIAAEagAAEkgBYAAAIAA==', 106, 90],
  cat: ['cat', 'AACABkAAKEAACAQIiIAA0QkARAAoAA==', 57, 90],
  star: ['star', 'AAAAgAAQcJKBB1MAJBABgkAyNCCDQAEgAAAAAA==', 119, 105],
  mushroom: ['mushroom', 'kAEAAAhKQAQgFA0AQwAAEAAAQAAAAAYIAA==', 161, 105],
  butterfly: ['butterfly', 'ACAgCGTCUUmaECKgIAAAUpAMAICgGAICAQ==', 87, 120],
  'wide-field': [[11, 14], 'BIqABMAVCgASQAIRUwEUDgAEDAA=', 130, 120],
  house: ['house', 'AAAIAAAEwFwgAgAEAgIMiEEOIgJABAAAEAA=', 80, 120],
  fish: ['fish', 'IMAABAwjowXFjWO1AYkCQAEMEAAAAgCAAEkQQAg=', 136, 135],
  'packed-field': [[10, 14], 'ZQIDQYChJAAgjCGGRQGAhAEA', 77, 135],
  rocket: ['rocket', 'AAADAqAACJAABAoEgAhAIIAIFIB5CsASQRABAA==', 105, 145],
  'great-hive': [[11, 17, 'hex'], 'BGKDDHAHQkAOsYROsQYJIKEKQgcwOTQC', 108, 160],
  ghost: ['ghost', 'AIFEEAIgFAgEQAAlAnAAREMQAAECCgQICkA=', 176, 160],
  summit: [[12, 17], 'CBAAUgAAAAAUmxQYARhBVahIN0BRAAYEAQI=', 34, 175],
} satisfies Record<string, StageBoard>;
