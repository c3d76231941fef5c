import { type Field, neighbours } from '../rules/geometry.ts';
import type { Line } from './line.ts';
import { keyStepOf, skillOfStep } from './patterns.ts';
import type { Proof } from './proof.ts';
import type { ProofStep } from './proof-step.ts';
import type { Skill } from './skills.ts';
import { walkOf } from './walk.ts';

/** A proof as it is taught: by the name of its pattern, and line by line. */
export interface Lesson {
  skill: Skill;
  /** The step that has the name, and the one that reaches the cell. They may be one. */
  key: ProofStep;
  last: ProofStep;
  walk: Line[];
}

export function lessonOf(field: Field, proof: Proof): Lesson {
  const key = keyStepOf(field, proof);
  const walk = walkOf(proof, (cell) => neighbours(field, cell));
  return { skill: skillOfStep(field, key), key, last: proof[proof.length - 1], walk };
}
