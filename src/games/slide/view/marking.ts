import './marking.css';
import { svg } from '../../../ui/dom/elements.ts';
import type { Shape } from '../rules/geometry.ts';
import type { Grid } from './grid.ts';
import type { Marks } from './marks.ts';

const TILE_CLASSES = ['aim', 'named', 'finished', 'wrong', 'spare'];

/** A line from the gap, with a dot on each tile to slide. */
function gapLine({ width, height }: Shape, cells: readonly number[]): JQuery {
  const centres = cells.map((cell) => `${(cell % width) + 0.5} ${Math.floor(cell / width) + 0.5}`);
  const [line, dots] = [
    `M${centres.join('L')}`,
    centres
      .slice(1)
      .map((centre) => `M${centre}h0`)
      .join(''),
  ];
  const layer = (name: string): JQuery => svg(`g.${name}`, svg('path', { d: line }), svg('path.stops', { d: dots }));
  const drawing = svg('svg.slide-way', { 'aria-hidden': 'true' }, layer('edge'), layer('ink'));
  // jQuery would write the name in lower case.
  drawing[0].setAttribute('viewBox', `0 0 ${width} ${height}`);
  return drawing;
}

/** Takes the place of whatever was marked before. */
export function drawMarks(grid: Grid, marks: Marks): void {
  const { aims = [], named = [], finished = [], wrong = [], spare = [], next, arrow, gapWay } = marks;
  const { surface, pieces, cells, shape } = grid;
  const marked = [aims.map(({ tile }) => tile), named, finished, wrong, spare];
  for (const [tile, piece] of pieces.entries()) {
    for (const [index, name] of TILE_CLASSES.entries()) piece.toggleClass(name, marked[index].includes(tile));
  }
  surface.find('[data-spot]').removeAttr('data-spot');
  for (const { tile, cell } of aims) cells[cell].attr('data-spot', tile);
  surface.find('[data-arrow]').removeAttr('data-arrow data-hinted');
  if (next) grid.pieceMovedBy(next).attr({ 'data-arrow': next, 'data-hinted': next });
  else if (arrow) pieces[arrow.tile].attr('data-arrow', arrow.way);
  surface.find('.slide-way').remove();
  if (gapWay) surface.append(gapLine(shape, gapWay));
}
