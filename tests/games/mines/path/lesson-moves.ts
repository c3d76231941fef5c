/** Each lesson done as it says: a place is a dig or a chord, and one after `F` a flag. */
export const LESSON_MOVES = [
  '2,0 2,1 3,1',
  '0,2 1,3 0,3 5,2 4,3 5,3',
  'F2,2 3,2 4,2 2,4',
  'F1,1 F3,3 1,0 0,1 0,0 4,3 3,4 4,4',
  '2,2 2,3 0,2 4,2',
  '2,2 F3,2 1,2 2,2 0,3',
  'F2,2 F3,2 1,2 4,2 F0,2 F5,2 1,2 4,2',
  'F0,2 F2,2 1,2 1,2 3,2 F4,2 3,2',
];
