import { el, fill } from '../../../ui/dom/elements.ts';
import { hasMouse, namesKeys } from '../../../ui/input/keys.ts';
import { t } from '../locales/index.ts';
import { type Field, NOWHERE, neighbour, placeOf } from '../rules/geometry.ts';
import type { State } from '../rules/rules.ts';
import { partsOf } from '../rules/setup.ts';
import { mealsToFill } from '../rules/state.ts';
import { briefRules, rulesOf } from './level-name.ts';

const OBSTACLES = ['walls', 'gates', 'crates', 'poison'] as const;

export function crashText(state: State): string {
  const cell = neighbour(state.field, state.body[0], state.heading);
  const obstacle = OBSTACLES.find((thing) => state[thing].includes(cell));
  return cell === NOWHERE ? t.field.hit.rim : obstacle ? t.field.hit[obstacle] : t.field.hit.self;
}

export function steerHelp(): string {
  if (!hasMouse()) return t.field.steerBy.swipes;
  return namesKeys() ? t.field.steerBy.letters : t.field.steerBy.arrows;
}

export const fieldLabel = (field: Field): string => [t.field.label, steerHelp(), ...rulesOf(partsOf(field))].join(' ');

function endingOf(state: State): [title: string, note: string] {
  if (state.status !== 'won') return [t.field.over, state.halt === 'crashed' ? crashText(state) : ''];
  if (mealsToFill(state) > 0) return [t.field.goalReached, ''];
  if (state.isPiloted) return [t.autopilot.full, t.autopilot.played];
  return state.takenOverAt ? [t.autopilot.full, ''] : [t.field.won, t.field.full];
}

function wordsOf(state: State, tapPlaysAgain: boolean): [title: string, note: string] {
  const { start, again } = hasMouse() ? t.field.byKey : t.field.byTouch;
  if (state.status === 'ready') return [start, briefRules(partsOf(state.field)) || steerHelp()];
  const [title, note] = endingOf(state);
  return [title, tapPlaysAgain ? `${note}\n${again}` : note];
}

/** A card for before and after play. It lies in the half of the field that the head is not in, and clear of the first food. */
export function showMessage(message: JQuery, state: State, tapPlaysAgain: boolean): void {
  const { status, field, body, food, keys } = state;
  message.empty();
  if (status === 'playing') return;
  const [title, note] = wordsOf(state, tapPlaysAgain);
  const belowMiddle = (cell: number): number => placeOf(field, cell)[1] + 0.5 - field.height / 2;
  const half = belowMiddle(body[0]) < 0 ? 'lower' : 'upper';
  // A game starts with the card in the upper half.
  const isHidden = (cell: number): boolean => belowMiddle(cell) < 0 && belowMiddle(cell) > -field.height / 4 - 1;
  const hidesFood = status === 'ready' && [...food, ...keys].some(isHidden);
  const isLow = (cell: number): boolean => belowMiddle(cell) > field.height / 4;
  message.toggleClass('with-low-food', !hidesFood && food.some(isLow));
  message.css('--rows-out', String(hidesFood ? field.height / 2 : 0));
  fill(message, el('span', el('strong', title), note.trim())).attr('data-half', half);
}
