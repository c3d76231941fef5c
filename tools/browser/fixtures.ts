/** Two openings with a wall of mines between them: a dig at 0,0 begins the game, and one at 4,0 wins it. */
export const TWO_DIGS = '#/mines?rows=..*..,..*..,..*..';

/** A dig at 0,0 leaves something to hint at. There are mines at 2,2 and 4,4. */
export const BEGINNER_BOARD =
  '#/mines?rows=.........,.........,..*....*.,.*.......,....*....,*.......*,..*..*...,.......*.,*........';

/** Left alone, the snake crashes within two seconds. */
export const SMALL_FIELD = '#/snake?width=8&height=10';

export const IPHONE =
  'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Version/18.0 Mobile/15E148 Safari/604.1';
