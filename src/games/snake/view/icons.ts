export const APPLE = 'M12 8c-4-2-8 0-8 5s4 9 8 7c4 2 8-2 8-7s-4-7-8-5zM12 8c0-3 1-4 3-5';
export const GHOST = 'M5 20v-9a7 7 0 0 1 14 0v9l-3.5-2.5L12 20l-3.5-2.5zM9.5 11h0M14.5 11h0';
export const FASTER = 'M5 6l6 6-6 6M13 6l6 6-6 6';
/** By heading. */
export const ARROWS = ['M5 15l7-7 7 7', 'M9 5l7 7-7 7', 'M5 9l7 7 7-7', 'M15 5l-7 7 7 7'];
