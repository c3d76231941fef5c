export const MINE =
  'M12 6a6 6 0 1 0 0 12 6 6 0 0 0 0-12zM12 3v3M12 18v3M3 12h3M18 12h3M5.6 5.6l2 2M16.4 16.4l2 2M5.6 18.4l2-2M16.4 7.6l2-2M10 10.5h0';
export const PENNANT = 'M7 21V4l12 4.5L7 13';
const LENS = 'M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5L20 20M8 10.5h5';
export const ZOOM_OUT = LENS;
export const ZOOM_IN = `${LENS}M10.5 8v5`;
