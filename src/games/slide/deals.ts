import { unstuck } from '../../core/link-text.ts';
import { accept, type Outcome, refuse } from '../../core/outcome.ts';
import { Random } from '../../core/random.ts';
import type { Deal, DealContext } from '../../ui/game/deal.ts';
import { readPosition } from './notation.ts';
import { isSolved, type Tiles } from './position.ts';
import type { Setup } from './rules.ts';
import { pictureSetting, SIZES } from './settings.ts';
import { shuffledTiles } from './shuffle.ts';
import { t } from './texts/index.ts';

const QUOTED_LENGTH = 40;

const withPicture = (tiles: Tiles): Setup => ({ tiles, picture: pictureSetting.get() ?? undefined });

export const shuffledDeal = (size: number, seed: number): Deal<Setup> => ({
  setup: withPicture(shuffledTiles(size, new Random(seed))),
});

export function readGivenPosition(text: string): Outcome<Deal<Setup>, string> {
  const read = readPosition(text);
  if (!read.ok) return refuse(t.problems[read.problem.kind](read.problem as never));
  return isSolved(read.value) ? refuse(t.solvedAlready) : accept({ setup: withPicture(read.value), origin: 'given' });
}

export function readLink(parameters: URLSearchParams, { seed }: DealContext<Setup>): Outcome<Deal<Setup>, string> {
  const [tiles, size] = [parameters.get('tiles'), parameters.get('size')];
  if (tiles !== null) return readGivenPosition(unstuck(tiles));
  if (size === null) return refuse(t.badLink);
  const typed = unstuck(size).trim();
  const known = SIZES.find((side) => String(side) === typed);
  return known ? accept(shuffledDeal(known, seed)) : refuse(t.badSize(size.slice(0, QUOTED_LENGTH)));
}
