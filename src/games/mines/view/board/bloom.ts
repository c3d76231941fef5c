import $ from 'jquery';
import { tween } from '../../../../ui/look/motion.ts';
import { distance } from '../../rules/geometry.ts';
import type { State } from '../../rules/rules.ts';
import type { Grid } from './grid.ts';

/** Over before the result comes up. */
const WAVE_TIME = 750;
/** The share of that time in which one flower opens. */
const OPENING = 0.35;
/** The wave's work is capped here. Flowers further off are simply there. */
const MOST_FLOWERS = 160;

/** Opens a won field's flowers in a wave from the last move. Finish what it returns to be done with it. */
export function bloom(grid: Grid, { board }: State, origin: number): JQuery<object> {
  const flowers = [...board.mines.keys()]
    .filter((cell) => board.mines[cell])
    .map((cell) => ({ element: $(grid.cells[cell]), away: distance(board, origin, cell) }))
    .sort((a, b) => a.away - b.away)
    .slice(0, MOST_FLOWERS);
  const farthest = flowers.at(-1)?.away || 1;
  const show = (share: number): void => {
    for (const { element, away } of flowers) {
      const open = (share - (away / farthest) * (1 - OPENING)) / OPENING;
      const isOpening = open > 0 && open < 1 && share < 1;
      element.toggleClass('bud', open <= 0).css('scale', isOpening ? String(0.4 + 0.6 * $.easing.spring(open)) : '');
    }
  };
  show(0);
  return tween(WAVE_TIME, 'linear', show);
}
