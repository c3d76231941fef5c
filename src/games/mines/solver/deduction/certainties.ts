import { neighbours } from '../../rules/geometry.ts';
import { NO_NUMBER, type Position } from '../position.ts';

export type Certainty = 'safe' | 'mine' | 'unknown';

/**
 * What each covered cell is certain to be, by trying every layout. It is for a lesson's few cells, on a field without
 * holes, where a move must be judged at once and cannot wait for a worker.
 */
export function certaintiesOf(position: Position): Map<number, Certainty> {
  const needs = Array.from(position.cells);
  const covered = [...needs.keys()].filter((cell) => needs[cell] === NO_NUMBER);
  const numbersBy = covered.map((cell) => neighbours(position, cell).filter((other) => needs[other] !== NO_NUMBER));
  const found = new Map<number, Certainty>();
  const mines: number[] = [];

  function noteLayout(): void {
    for (const cell of covered) {
      const is = mines.includes(cell) ? 'mine' : 'safe';
      found.set(cell, (found.get(cell) ?? is) === is ? is : 'unknown');
    }
  }

  function layFrom(first: number): void {
    if (mines.length === position.mineCount) return void (needs.every((need) => need <= 0) && noteLayout());
    for (let index = first; index < covered.length; index++) {
      if (numbersBy[index].some((number) => needs[number] === 0)) continue;
      mines.push(covered[index]);
      for (const number of numbersBy[index]) needs[number]--;
      layFrom(index + 1);
      for (const number of numbersBy[index]) needs[number]++;
      mines.pop();
    }
  }

  layFrom(0);
  return found;
}
