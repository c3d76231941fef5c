import $ from 'jquery';
import { clamp } from '../../../core/clamp.ts';
import { el } from '../../../ui/dom/elements.ts';
import { tween } from '../../../ui/look/motion.ts';
import type { Grid } from './grid.ts';

const LENGTH = 900;
/** When each part begins and ends, in milliseconds. The wave waits for the last push to land. */
const LAST_TILE = [120, 360];
const FIRST_DIP = [140, 380];
const SEAMS = [640, 840];
const GLINT = [520, LENGTH];
/** How much later the wave reaches the far corner. */
const WAVE_DELAY = 280;
const DIP_DEPTH = 0.24;

/**
 * The last tile comes in, a wave runs out from it, the seams close and a glint crosses the picture.
 * Finish what it returns before the tiles move again.
 */
export function celebrate({ shape: { width, height }, pieces, whole, element }: Grid): JQuery<object> {
  const light = el('i');
  const glint = el('.slide-glint', light).appendTo(element);
  const [lastTile, ...tiles] = pieces;

  return tween(LENGTH, 'linear', (share) => {
    const through = ([from, to]: number[], delay = 0): number =>
      clamp((share * LENGTH - delay - from) / (to - from), 0, 1);
    const arrived = through(LAST_TILE);
    lastTile.css({ opacity: arrived, transform: `scale(${$.easing.spring(arrived)})` });
    for (const [cell, tile] of tiles.entries()) {
      const [x, y] = [cell % width, Math.floor(cell / width)];
      const dip = through(FIRST_DIP, WAVE_DELAY * (1 - (x + y) / (width + height - 2)));
      const scale = dip < 1 ? ` scale(${1 - DIP_DEPTH * Math.sin(Math.PI * dip)})` : '';
      // For each tile in each frame, like the grid's own sliding.
      if (dip > 0) tile[0].style.transform = `translate(${100 * x}%,${100 * y}%)${scale}`;
    }
    whole.css('opacity', through(SEAMS));
    light.css('transform', `translateX(${100 - 200 * through(GLINT)}%)`);
    if (share === 1) glint.remove();
  });
}
