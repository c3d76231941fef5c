/** How far a finger may stray, in CSS pixels, and still be pressing rather than dragging. */
export const SLACK = 8;
/** A click this soon after a pointer's event belongs to that pointer. A later one is a screen reader's or a voice's. */
export const CLICK_ECHO = 500;
