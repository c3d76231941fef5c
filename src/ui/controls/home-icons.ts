// Apart from the others, so that the home screen loads only those that it draws.
import { svg } from '../dom/elements.ts';

/** An icon is one path on a 24 by 24 grid. The stylesheet gives them all the same stroke. */
export const icon = (path: string): JQuery =>
  svg('svg.icon', { viewBox: '0 0 24 24', 'aria-hidden': 'true' }, svg('path', { d: path }));

export const RING = 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18z';
export const TRAY = 'M4 15v3a2 2 0 0 0 2 2h12a2 2 0 0 0 2-2v-3';

export const CLOSE = 'M6 6l12 12M18 6L6 18';
export const PLAY = 'M8 5l11 7-11 7z';
export const WARNING = `${RING}M12 7.5V13M12 16.5h0`;
export const CUP = 'M7 4h10v6a5 5 0 0 1-10 0zM7 6H4v1a4 4 0 0 0 3 4M17 6h3v1a4 4 0 0 1-3 4M12 15v5M8 20h8';
export const CALENDAR = 'M6 5h12a2 2 0 0 1 2 2v11a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2zM4 10h16M8 3v4M16 3v4';
export const FLAME = 'M12 3c1 4 6 6 6 12a6 6 0 0 1-12 0c0-2 1-4 2.5-5 .3 1.5 1 2 1.5 2 0-3 0-6 2-9z';
export const SLIDERS =
  'M4 8h8M18 8h2M4 16h2M12 16h8M15 5.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5zM9 13.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z';
export const DOWNLOAD = `${TRAY}M12 4v11M7.5 10.5L12 15l4.5-4.5`;
export const STAR = 'M12 3l2.8 5.8 6.2.9-4.5 4.4 1.1 6.3-5.6-3-5.6 3 1.1-6.3L3 9.7l6.2-.9z';
