import { ACROSS, DOWNWARD, NOWHERE, neighbour, placeOf } from '../../rules/geometry.ts';
import { snakesOf } from '../../rules/state.ts';
import { touches, wholeCells } from './area.ts';
import type { Brush, Look } from './brush.ts';
import { MARKINGS, stripes } from './markings.ts';
import { paintGhost, paintSnake } from './paint-snake.ts';
import { paintThings, pop } from './paint-things.ts';
import { paintWay, type WayColours } from './paint-way.ts';

const STAR = 'M0-.4L.1-.14.36-.24.2 0 .38.2.1.16 0 .42-.1.16-.38.22-.2 0-.36-.22-.1-.14z';
const WAY_COLOURS: WayColours = { way: 'way', cross: 'cross', groundAt: (x, y) => ((x + y) % 2 ? 'field' : 'check') };

/** The two pairs differ in shape as well as in colour. */
function paintPortal(brush: Brush, isSecondPair: boolean): void {
  const rounding = isSecondPair ? 0.45 : 1;
  const colour = isSecondPair ? 'blue' : 'plum';
  [0.56, 0.42, 0.27, 0.2].forEach((half, ring) => void brush.tile(ring % 2 ? 'pupil' : colour, half, rounding));
}

function paintStar(brush: Brush): void {
  brush.line('pupil', 0.12, STAR);
  brush.shape('gold', STAR);
}

export const roundLook: Look = (brush, snapshot, area) => {
  const { snake, second, ghost, pattern = 'spotted', time, impact, marks } = snapshot;
  const { field } = snake.state;
  const { left, top, right, bottom } = wholeCells(field, area);
  const inCell = (cell: number, paint: () => void): void => {
    if (!touches(field, cell, 0.5, area)) return;
    const [x, y] = placeOf(field, cell);
    brush.at(x + 0.5, y + 0.5, paint);
  };

  brush.dip('field').fillRect(left, top, right - left, bottom - top);
  const context = brush.dip('check');
  for (let y = top; y < bottom; y++) {
    for (let x = left + ((left + y) % 2); x < right; x += 2) context.fillRect(x, y, 1, 1);
  }
  if (ghost) paintGhost(brush, ghost, area);

  paintThings(brush, snake.state, area, snake.progress, time);
  const paintFirst = (): void => paintSnake(brush, snapshot, area, MARKINGS[pattern]);
  if (pattern === 'spotted') paintFirst();
  else brush.asSnake(pattern, paintFirst);
  if (second) brush.asSnake('second', () => paintSnake(brush, { ...snapshot, ...second }, area, stripes));
  field.portals.forEach((portal, index) => void inCell(portal, () => paintPortal(brush, index > 1)));
  if (marks.cell !== undefined) inCell(marks.cell, () => brush.line('way', 0.12, 'M-.55-.55h1.1v1.1h-1.1z'));
  paintWay(brush, snake.state, marks, WAY_COLOURS);

  for (const { body, halt, heading } of snakesOf(snake.state)) {
    if (halt !== 'crashed') continue;
    const hit = neighbour(field, body[0], heading);
    const reach = hit === NOWHERE ? 0.42 : -0.3;
    inCell(hit === NOWHERE ? body[0] : hit, () =>
      brush.at(ACROSS[heading] * reach, DOWNWARD[heading] * reach, () => paintStar(brush), pop(impact)),
    );
  }
};
