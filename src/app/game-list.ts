// One line for each game. They are shown in the order of these names.
export { card as mines } from '../games/mines/index.ts';
export { card as slide } from '../games/slide/index.ts';
export { card as snake } from '../games/snake/index.ts';
