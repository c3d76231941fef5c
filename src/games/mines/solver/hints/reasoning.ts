import { type Field, neighbours } from '../../rules/geometry.ts';
import { keyStepOf, skillOfStep } from '../proofs/patterns.ts';
import type { Proof } from '../proofs/proof.ts';
import type { ProofStep } from '../proofs/proof-step.ts';
import type { Skill } from '../skills.ts';
import type { Line } from './line.ts';
import { walkOf } from './walk.ts';

/** A proof as it is taught: by its pattern, by its last step, and line by line. */
export interface Reasoning {
  skill: Skill;
  /** The step that has the name, and the one that reaches the cell. They may be one. */
  key: ProofStep;
  last: ProofStep;
  walk: Line[];
  /** The steps that find the mines, still without a flag, which the last step leans on. */
  sources: ProofStep[];
}

export function reasoningOf(field: Field, proof: Proof): Reasoning {
  const key = keyStepOf(field, proof);
  const walk = walkOf(proof, (cell) => neighbours(field, cell));
  const last = proof[proof.length - 1];
  const sources = proof.filter(({ mines }) => mines.some((cell) => last.leansOn.mines.includes(cell)));
  return { skill: skillOfStep(field, key), key, last, walk, sources };
}
