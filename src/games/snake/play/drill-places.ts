// For a screen reader: what a drill's drawing shows.
import { listAll, sentences } from '../../../platform/lists.ts';
import { t } from '../locales/index.ts';
import { HEADING_NAMES, headingBetween, rowAndColumn } from '../rules/geometry.ts';
import type { State } from '../rules/rules.ts';

/** Each straight stretch as one. */
function describeSteps(headings: readonly number[]): string {
  const stretches = headings.join('').match(/(.)\1*/g) ?? [];
  return listAll(
    stretches.map((each) => t.drills.said.steps({ count: each.length, way: HEADING_NAMES[Number(each[0])] })),
  );
}

export function describePosition({ field, body, food, walls }: State): string {
  const steps = describeSteps(Array.from(body.slice(1), (cell, index) => headingBetween(field, body[index], cell)));
  return sentences(
    t.drills.said.head({ ...rowAndColumn(field, body[0]), rows: field.height, columns: field.width, steps }),
    ...Object.entries({ food, walls, portals: field.portals }).flatMap(([thing, cells]) =>
      cells.map((cell) => t.drills.said.thing({ thing, ...rowAndColumn(field, cell) })),
    ),
  );
}

export const describeArrow = ({ field, body }: State, way: readonly number[]): string =>
  t.drills.said.arrow({ ...rowAndColumn(field, body[0]), steps: describeSteps(way) });
