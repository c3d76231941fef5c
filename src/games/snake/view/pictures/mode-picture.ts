import $ from 'jquery';
import { icon } from '../../../../ui/controls/icons.ts';
import { el } from '../../../../ui/dom/elements.ts';
import { eachFrame, watchSize } from '../../../../ui/dom/lifetimes.ts';
import { themeChanged } from '../../../../ui/look/theme.ts';
import { type Mix, type MixName, NAMED_MIXES } from '../../rules/mixes.ts';
import { angleOf, readPalette, shortWay } from '../canvas/brush.ts';
import { FieldCanvas } from '../canvas/field-canvas.ts';
import { chosenLook, glides } from '../canvas/looks.ts';
import { Shape } from '../canvas/shape.ts';
import { sceneOf } from './scenes.ts';

/** Milliseconds a step. */
const STEP = 230;
/** The steps for which the end stands before the scene begins again. */
const REST = 3;
const STOPWATCH = 'M12 6a7.5 7.5 0 1 0 0 15 7.5 7.5 0 0 0 0-15zM12 13.5l3-3M9.5 3h5';

/** A mix's scene, painted as the game is, over and over until the signal aborts. With motion off it stands. */
export function modePicture(name: MixName, signal: AbortSignal): JQuery {
  const { states, still } = sceneOf(name);
  const shapes = states.map((state) => new Shape(state));
  const last = states.length - 1;
  const fieldCanvas = new FieldCanvas();
  const picture = el('.snake-scene', fieldCanvas.canvas, el('b', 'z', el('b', 'Z')));
  const mix: Mix = NAMED_MIXES[name];
  if (mix.includes('race')) picture.append(icon(STOPWATCH));
  let time = (still + 1) * STEP - 1;

  const paint = (): void => {
    const steps = (time / STEP) % (last + 1 + REST);
    const index = Math.min(Math.floor(steps), last);
    const progress = glides() ? Math.min(1, steps - index) : 1;
    const { heading, halt } = states[index];
    const swing = shortWay(angleOf(heading) - angleOf(states[Math.max(0, index - 1)].heading));
    const facing = angleOf(heading) - swing * Math.max(0, 1 - 3 * progress);
    picture.toggleClass('dozing', halt === 'waiting');
    // The field is so small that nearly all of it moves.
    fieldCanvas.spoil();
    fieldCanvas.paint({ snake: shapes[index].pose(progress), facing, time: 0, impact: progress, marks: {} });
  };

  let room: [width: number, height: number] | undefined;
  const refit = (): void => {
    if (room) fieldCanvas.fit(states[0].field, ...room, readPalette(), chosenLook());
    paint();
  };
  watchSize(picture, signal, (...size) => {
    room = size;
    refit();
  });
  themeChanged.listen(refit, signal);
  if (!$.fx.off) {
    eachFrame(signal, (frameLength) => {
      time += frameLength;
      paint();
    });
  }
  return picture;
}
