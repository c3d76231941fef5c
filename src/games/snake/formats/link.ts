import * as v from 'valibot';
import { unstuck } from '../../../core/link-text.ts';
import { accept, type Outcome, refuse } from '../../../core/outcome.ts';
import { sideSchema } from '../rules/setup.ts';

/** `typed` is undefined where the link lacks that side. */
export interface LinkProblem {
  side: 'width' | 'height';
  typed?: string;
}

/** The size of a field to be dealt. */
export function readLink(parameters: URLSearchParams): Outcome<{ width: number; height: number }, LinkProblem> {
  const size = { width: 0, height: 0 };
  for (const side of ['width', 'height'] as const) {
    const typed = parameters.get(side) ?? undefined;
    size[side] = Number(/^\s*\d+$/.exec(unstuck(typed ?? ''))?.[0]);
    if (!v.is(sideSchema, size[side])) return refuse({ side, typed });
  }
  return accept(size);
}
