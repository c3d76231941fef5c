import { Random } from '../../../core/random.ts';
import { svg } from '../../../ui/dom/elements.ts';
import { allCells, type BoardSpec, middleCell, neighbours } from '../rules/geometry.ts';
import { DIG, moveOf, OPEN, rules } from '../rules/rules.ts';
import { givenSetup } from '../rules/setup.ts';
import { dealClassic } from '../solver/dealing/classic.ts';
import { isCarved, Tiling } from './board/tiling.ts';

/** Any seed whose boards show both an opening and some cover. */
const SEED = 3;

const KEY_SCALE = 0.84;

/** After the first dig, with the mines beside the opening flagged. A shape is left covered, so that it reads as one. */
function cellsByLook(spec: BoardSpec): Record<string, number[]> {
  if (spec.holes) return { cover: allCells(spec) };
  const start = middleCell(spec);
  const board = dealClassic(spec, start, new Random(SEED));
  const covered = rules.start(givenSetup(board));
  const { cells } = rules.apply(covered, moveOf(DIG, start)) ?? covered;
  const looks: Record<string, number[]> = { cover: [], open: [], flag: [] };
  cells.forEach((look, cell) => {
    const isFound = board.mines[cell] && neighbours(board, cell).some((other) => cells[other] === OPEN);
    looks[look === OPEN ? 'open' : isFound ? 'flag' : 'cover'].push(cell);
  });
  return looks;
}

/** A small board of this level. */
export function levelPicture(spec: BoardSpec): JQuery {
  const tiling = new Tiling(spec);
  const { width, height } = tiling.extent;
  const frame = Math.max(width, height) / 30;
  const [x, outerWidth, outerHeight] = [-frame, width + 2 * frame, height + 2 * frame];
  const wood = 'var(--wood-dark)';
  return svg(
    'svg.mines-picture',
    { viewBox: `${x} ${x} ${outerWidth} ${outerHeight}`, 'aria-hidden': 'true' },
    isCarved(spec)
      ? svg('path', {
          d: tiling.outlineOf(),
          fill: wood,
          stroke: wood,
          'stroke-width': frame,
          'stroke-linejoin': 'round',
        })
      : svg('rect', { x, y: x, width: outerWidth, height: outerHeight, rx: 2 * frame, fill: wood }),
    ...Object.entries(cellsByLook(spec)).map(([name, cells]) =>
      svg('path', { d: tiling.outlineOf(cells, KEY_SCALE), fill: `var(--mines-${name})` }),
    ),
  );
}
