import type { Purpose } from '../../../core/purpose.ts';
import type { Run } from '../../../core/run.ts';
import { sentences } from '../../../platform/lists.ts';
import { hasMouse, namesKeys } from '../../../ui/input/keys.ts';
import { t } from '../locales/index.ts';
import { type Field, NOWHERE, neighbour } from '../rules/geometry.ts';
import type { State } from '../rules/rules.ts';
import { partsOf, type Setup } from '../rules/setup.ts';
import { briefRules, goalRule, rulesOf } from './level-name.ts';

const OBSTACLES = ['walls', 'gates', 'crates', 'poison'] as const;

export function crashText(state: State): string {
  const cell = neighbour(state.field, state.body[0], state.heading);
  const obstacle = OBSTACLES.find((thing) => state[thing].includes(cell));
  return cell === NOWHERE ? t.field.hit.rim : obstacle ? t.field.hit[obstacle] : t.field.hit.self;
}

function steerHelp(): string {
  if (!hasMouse()) return t.field.steerBy.swipes;
  return namesKeys() ? t.field.steerBy.letters : t.field.steerBy.arrows;
}

export const fieldLabel = (field: Field): string => sentences(t.field.label, steerHelp(), ...rulesOf(partsOf(field)));

export const startCue = (): string => (hasMouse() ? t.field.startByKey : t.field.startByTouch);

/** It stands with the cue to start, as in the panel it would keep the field small for the whole stage. */
function stageNote(purpose: Purpose): string | undefined {
  const notes: Partial<Record<string, string>> = t.path.notes;
  return purpose.kind === 'stage' ? notes[purpose.id] : undefined;
}

/** What is special about a run, or else how to steer. */
export function startHelp({ setup, purpose }: Run<Setup>): string {
  // Whoever has a record knows the level's rules.
  if (purpose.kind === 'race') return t.ghost.about;
  // A free game's caption says that it has no edges, and it may be a newcomer's, who must hear how to steer.
  const parts = partsOf(setup).filter((part) => part !== 'wrap' || purpose.kind !== 'free');
  const note = stageNote(purpose);
  return note ? sentences(note, ...goalRule(parts)) : briefRules(parts) || steerHelp();
}
