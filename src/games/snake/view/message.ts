import { sentences } from '../../../platform/lists.ts';
import { hasMouse, namesKeys } from '../../../ui/input/keys.ts';
import { t } from '../locales/index.ts';
import { type Field, NOWHERE, neighbour } from '../rules/geometry.ts';
import type { State } from '../rules/rules.ts';
import { partsOf } from '../rules/setup.ts';
import { rulesOf } from './level-name.ts';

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

export const fieldLabel = (field: Field): string => sentences(t.field.label, steerHelp(), ...rulesOf(partsOf(field)));

export const startCue = (): string => (hasMouse() ? t.field.startByKey : t.field.startByTouch);
