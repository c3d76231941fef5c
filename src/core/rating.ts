// A rating is the grade at which its player solves three drills in four. It follows from their tries, and is not stored.
import { LOWEST_GRADE } from './grade.ts';

/** The first try at a drill. */
export interface Try {
  /** When it was begun, in seconds since 1970. */
  at: number;
  /** A hash of the drill's id. */
  drill: number;
  skill: string;
  grade: number;
  isSolved: boolean;
}

export interface Rating {
  points: number;
  tries: number;
  /** How often a miss has followed a success, or the other way round: each shows that the points are about right. */
  turns: number;
  wasSolved?: boolean;
}

/** About what a path's lessons teach. */
export const FIRST_RATING: Rating = { points: 800, tries: 0, turns: 0 };
/** The share of a rating that one miss can cost, so that a beginner's first ones are no punishment. */
const MOST_LOST = 0.1;
/** Three to one, at a drill of the player's own rating. */
const USUAL_ODDS = 3;
/** The points by which a drill must be harder to make the odds ten times worse, as in chess. */
const TENFOLD = 400;
/** What is at stake in a try: at first, and in the end. */
const STAKE = { first: 720, least: 32 };
/** So many tries, or so many turns, halve the first stake. */
const HALVING = { tries: 16, turns: 1.5 };

export function afterTry(rating: Rating, { grade, isSolved }: Pick<Try, 'grade' | 'isSolved'>): Rating {
  const { points, tries, wasSolved = true } = rating;
  const turns = rating.turns + Number(isSolved !== wasSolved);
  const odds = USUAL_ODDS * 10 ** ((points - grade) / TENFOLD);
  const stake = Math.max(STAKE.least, STAKE.first / (1 + tries / HALVING.tries + turns / HALVING.turns));
  const change = Math.round(Math.max(-MOST_LOST * points, stake * (Number(isSolved) - odds / (odds + 1))));
  return { points: Math.max(LOWEST_GRADE, points + change), tries: tries + 1, turns, wasSolved: isSolved };
}

/** A rating whose tries are unknown. It moves as little as a long-settled one. */
export const settledAt = (points: number): Rating => ({ points, tries: Number.POSITIVE_INFINITY, turns: 0 });

export const ratingAfter = (tries: readonly Try[]): Rating => tries.reduce(afterTry, FIRST_RATING);

/** The points before the first try, and after each. */
export function pointsAlong(tries: readonly Try[]): number[] {
  let rating = FIRST_RATING;
  const along = [rating.points];
  for (const each of tries) {
    rating = afterTry(rating, each);
    along.push(rating.points);
  }
  return along;
}

export interface SkillScore {
  skill: string;
  tried: number;
  solved: number;
}

const LATEST_TRIES = 150;
const FEWEST_TRIES = 3;

/** Among the latest tries. Undefined until two skills have come up often enough, and have gone differently. */
export function strongestAndWeakest(tries: readonly Try[]): [SkillScore, SkillScore] | undefined {
  const scores = new Map<string, SkillScore>();
  for (const { skill, isSolved } of tries.slice(-LATEST_TRIES)) {
    const { tried = 0, solved = 0 } = scores.get(skill) ?? {};
    scores.set(skill, { skill, tried: tried + 1, solved: solved + Number(isSolved) });
  }
  const share = ({ tried, solved }: SkillScore): number => solved / tried;
  const ranked = [...scores.values()].filter(({ tried }) => tried >= FEWEST_TRIES);
  ranked.sort((a, b) => share(b) - share(a) || b.tried - a.tried);
  const weakest = ranked.find((score) => share(score) === share(ranked[ranked.length - 1]));
  return weakest && weakest !== ranked[0] ? [ranked[0], weakest] : undefined;
}
