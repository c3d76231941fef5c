import { sentences } from '../../../../platform/lists.ts';
import { t } from '../../locales/index.ts';
import { mayErr } from '../../rules/clue-rules.ts';
import { type Line, total } from '../../solver/hints/line.ts';
import type { Reasoning } from '../../solver/hints/reasoning.ts';
import { type Marks, mark } from '../../view/marks.ts';
import { type Explanation, reasonOfFinished } from './explain.ts';
import { optionsOf, tellLiar } from './totals.ts';

/** A sum of more terms is given by its total alone. */
const MOST_TERMS = 5;

/** One line of a walk as it is shown. */
export interface Page extends Explanation {
  line: Line;
  /** The numbers, or else the covered cell, that the sentence calls "this". */
  ringed: number[];
}

interface Setting {
  /** How many suppositions are open once the line is said. */
  depth: number;
  /** Whether it reaches the cell of the hint. */
  isLast: boolean;
  /** Whether some covered cells are known to be safe, which a count of covered cells would overlook. */
  hasTicks: boolean;
}

/** `1 + 2 = 3` */
const formatSum = (terms: readonly number[]): string =>
  terms.length > 1 && terms.length <= MOST_TERMS
    ? `${terms.join(' + ')} = ${total(terms)}`.replaceAll(' ', '\u00a0')
    : String(total(terms));

/** What a line makes of its number, short of what it concludes. */
function sentenceOfNumber(line: Line, { depth, hasTicks }: Setting): string {
  const { kind, clues, mines, sum } = line;
  const [{ shows, needs, undecided, rule }] = clues;
  const has = shows - needs;
  const clue = { shows, needs, has };
  if (kind === 'leaves' || kind === 'clashes') {
    const told = t.walk[kind]({ shows, count: mines.length, ...optionsOf(sum) });
    return sentences(mayErr(clues[0]) && tellLiar(line), told);
  }
  if (mayErr(clues[0])) return tellLiar(line);
  switch (kind) {
    case 'forced':
      if (clues.length > 1) return t.walk.allForced;
      if (depth > 0) return t.walk.thenForced({ shows, count: mines.length });
      return hasTicks || rule ? t.walk.needsRest({ shows, count: mines.length }) : t.walk.forced(clue);
    case 'finished':
      return depth > 0 && shows > 0 ? t.walk.thenFinished(clue) : reasonOfFinished(clues[0]);
    case 'reduced':
    case 'holds':
    case 'allows':
    case 'overfull':
    case 'shares':
      return t.walk[kind](clue);
    case 'spills':
      return t.walk.spills({ ...clue, outside: mines.length });
    case 'offers':
      return t.walk.offers({ shows, ...optionsOf(sum) });
    case 'starved': {
      const room = has + undecided.length;
      return room > 0 ? t.walk.starved({ shows, room }) : t.walk.noRoom(clue);
    }
    case 'takes':
      return t.walk.holds(clue);
    default:
      return t.walk.mirrored;
  }
}

function sentenceOf(line: Line, setting: Setting): string {
  const { kind, sum, left } = line;
  const isMine = line.mines.length > 0;
  const isStriped = line.striped.length > 0;
  switch (kind) {
    case 'suppose':
      if (setting.depth > 1) return isMine ? t.walk.tryMine : t.walk.trySafe;
      return isMine ? t.walk.supposeMine : t.walk.supposeSafe;
    case 'refuted':
      if (setting.depth > 0) return isMine ? t.walk.otherCaseMine : t.walk.otherCaseSafe;
      return isMine ? t.walk.refutedMine : t.walk.refutedSafe;
    case 'left': {
      const [all] = sum;
      if (left === all) return t.walk.nonePlaced({ all, isStriped });
      return t.walk.left({ placed: all - left, all, left, isStriped });
    }
    case 'spent':
      return sentences(t.walk.spent, t.conclusions.safe);
    case 'tooMany':
      return t.walk.tooMany({ sum: formatSum(sum), left });
    case 'tooFew':
      return t.walk.tooFew({ sum: formatSum(sum), left, isStriped });
    case 'untold':
      return t.walk.untold({ isMine });
    case 'takes':
      return sentences(sentenceOfNumber(line, setting), sum.length > 1 && t.walk.sum({ sum: formatSum(sum) }));
    default: {
      const proven = setting.isLast ? t.conclusions.safe : t.conclusions.othersSafe;
      const conclusion = setting.depth > 0 ? t.conclusions.othersWouldBeSafe : proven;
      return sentences(sentenceOfNumber(line, setting), line.safe.length > 0 && conclusion);
    }
  }
}

/** What is proven stays marked to the end, and what is supposed until it is refuted. Rings and stripes last one page. */
export function pagesOf({ walk }: Reasoning): Page[] {
  const levels: Marks[] = [new Map()];
  return walk.map((line, index) => {
    const { kind, clues, mines, safe, striped } = line;
    if (kind === 'suppose') levels.push(new Map(levels[levels.length - 1]));
    if (kind === 'refuted') levels.pop();
    const depth = levels.length - 1;
    const kept = levels[depth];
    const isLast = index === walk.length - 1;
    const text = sentenceOf(line, { depth, isLast, hasTicks: [...kept.values()].includes('safe') });
    mark(kept, depth > 0 ? 'supposed-mine' : 'mine', mines);
    mark(kept, depth > 0 ? 'supposed-safe' : 'safe', safe);
    const numbers = clues.map(({ cell }) => cell);
    const marks = mark(new Map(kept), 'shared', striped);
    mark(marks, ['overfull', 'starved', 'clashes'].includes(kind) ? 'broken' : 'clue', numbers);
    const isAboutCell = kind === 'suppose' || kind === 'refuted' || kind === 'untold';
    return { text, marks, line, ringed: isAboutCell ? [...mines, ...safe] : numbers };
  });
}
