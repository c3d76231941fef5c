import { UP } from '../../rules/geometry.ts';
import { eachThing, stateOf } from '../../rules/state.ts';
import { fieldWith } from '../../rules/traits/index.ts';
import type { Pattern } from '../../settings.ts';
import { angleOf, readPalette } from '../canvas/brush.ts';
import { FieldCanvas } from '../canvas/field-canvas.ts';
import { roundLook } from '../canvas/look-round.ts';
import { Shape } from '../canvas/shape.ts';

const SIDE = 3;
/** In CSS pixels. */
const PICTURE_SIDE = 54;
const BODY = [2, 5, 8, 7, 6, 3, 0];

/** A snake in that pattern, painted as the game is. */
export function patternPicture(pattern: Pattern): JQuery {
  const field = fieldWith({ mode: 'classic', width: SIDE, height: SIDE, speed: 'classic', seed: 0 }, []);
  const nothing = eachThing(() => []);
  const snake = new Shape({ ...stateOf(field, BODY, UP, nothing), steps: 1 }).pose(1);
  const fieldCanvas = new FieldCanvas();
  fieldCanvas.fit(field, PICTURE_SIDE, PICTURE_SIDE, readPalette(), roundLook);
  fieldCanvas.paint({ snake, facing: angleOf(UP), pattern, time: 0, impact: 0, marks: {} });
  return fieldCanvas.canvas.css({ display: 'block', width: '100%', height: '100%' });
}
